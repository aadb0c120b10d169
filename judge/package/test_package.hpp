// For tests: writes a package, and judges shell scripts against it with real, confined processes.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "judge/package/open.hpp"
#include "protocols/kit/input_error.hpp"

namespace kit {
inline std::ostream& operator<<(std::ostream& out, Verdict verdict) { return out << name_of(verdict); }
}  // namespace kit

namespace judge {

class PackageTest : public testing::Test {
 protected:
  using Files = std::map<std::string, std::string>;

  static std::string shell(const std::string& script) { return "#!/bin/sh\n" + script + "\n"; }

  fs::path root() const { return temp_.path() / "problem"; }
  void write(const Files& files) const {
    for (const auto& [name, content] : files) write_file(root() / name, content);
  }

  std::unique_ptr<Task> open() const { return open_package(root(), options_, *toolchain_, 2); }
  std::string refusal() const {
    try {
      open()->prepare(0);
    } catch (const kit::InputError& error) {
      return error.what();
    }
    return "no refusal";
  }

  Result judge_file(const fs::path& submission, bool record = true) {
    const std::unique_ptr<Task> task = open();
    Source source = read_source(submission, toolchain_->languages());
    task->equip(source);
    const Build build = toolchain_->build(source);
    if (!build.program) throw std::runtime_error(build.log);
    Result result;
    for (std::size_t i = 0; i < task->tests().size(); ++i) {
      task->prepare(i);
      Played played = task->play(i, *build.program, record);
      played.result.name = task->tests()[i].name;
      result.tests.push_back(played.result);
      evidence_ = played.evidence;
    }
    conclude(result, *task);
    return result;
  }

  Result judge_script(const std::string& script, bool record = true) {
    write_file(temp_.path() / "contestant", shell(script));
    return judge_file(temp_.path() / "contestant", record);
  }

  TempFolder temp_;
  std::unique_ptr<Toolchain> toolchain_ = std::make_unique<Toolchain>(true, temp_.path() / "cache");
  TaskOptions options_{.cpu_seconds = 1};
  Evidence evidence_;  // of the last test
};

}  // namespace judge

#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace judge::e2e {

using Words = std::vector<std::string>;
using testing::HasSubstr;
using testing::Not;

struct Finished {
  int status = 0;  // 128 + N after signal N
  std::string out;
  std::string err;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

// Gives each test an empty working folder. Relative paths are inside it.
class JudgeTest : public testing::Test {
 protected:
  JudgeTest();

  static std::string program();
  // A file of the project, by its path from the root.
  static std::string project_file(const std::string& name);

  fs::path path(const fs::path& name) const { return work_ / name; }
  // Returns `name`.
  std::string write(const std::string& name, std::string_view content) const;
  std::string read(const fs::path& name) const { return read_file(path(name)); }

  Finished judge(Words words, std::string_view input = "") const;
  // Any program, found in PATH.
  Finished execute(const Words& command, std::string_view input = "") const;
  pid_t start(const Words& command, std::string_view input = "") const;
  Finished finish(pid_t process) const;

  // Waits up to a minute. False if the condition never held.
  static bool eventually(const std::function<bool()>& condition);

  // Laid over the test's own. The compile cache is shared by all tests unless XDG_CACHE_HOME is changed.
  std::map<std::string, std::string> environment;
  // Runs in each new process, before it executes the command.
  std::function<void()> before_exec = [] {};

 private:
  TempFolder root_;
  fs::path work_ = root_.path() / "work";
};

}  // namespace judge::e2e

#include "judge/match/builtin.hpp"

#include <mutex>

#include "judge/base/crypto.hpp"
#include "judge/base/version.hpp"
#include "judge/match/match.hpp"
#include "judge/match/test_files.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

class BuiltinTask final : public Task {
 public:
  BuiltinTask(BuiltinProblem problem, const TaskOptions& options)
      : problem_(std::move(problem)),
        seed_(options.seed),
        limits_(problem_.limits(options)),
        files_(find_test_files(options.tests)) {
    for (const TestFile& file : files_)
      tests_.push_back({file.name, digest({read_file(file.path, max_test_mib)})});
    if (files_.empty()) {
      const std::string settings = fingerprint();
      for (const std::string& name : problem_.rules().test_names()) {
        tests_.push_back({name, digest({"key of a generated test", seed_, settings, name})});
      }
    }
    loaded_ = std::vector<Loaded>(tests_.size());
  }

  std::string name() const override { return problem_.name(); }
  kit::Limits limits() const override { return limits_; }
  const std::vector<TestInfo>& tests() const override { return tests_; }

  std::string fingerprint() const override {
    const std::string problem = name();
    std::vector<std::string_view> parts = {build_id(), problem};
    for (const auto& setting : problem_.settings().declared()) parts.push_back(setting.value);
    return digest(parts);
  }

  void prepare(std::size_t test) const override {
    const std::lock_guard lock(loaded_[test].mutex);
    if (loaded_[test].test) return;
    if (files_.empty()) {
      loaded_[test].test = problem_.rules().load(problem_.generate(seed_, tests_[test].name));
      return;
    }
    // Results are filed under the key, so the file must still be the one that gave it.
    const fs::path& file = files_[test].path;
    const std::string text = read_file(file, max_test_mib);
    if (digest({text}) != tests_[test].key) {
      throw kit::InputError(file.string() + ": changed while the judge ran, or is a pipe and not a file");
    }
    loaded_[test].test = problem_.load(file, text);
  }

  std::vector<std::string> groups(std::size_t test) const override {
    prepare(test);
    return loaded_[test].test->groups();
  }

  void equip(Source& source) const override { problem_.equip(source); }

  Played play(std::size_t test, const Program& program, bool /*record*/) const override {
    return play_match(*loaded_[test].test, program, limits_);
  }

  kit::Total total(std::span<const TestResult> results) const override {
    return problem_.rules().total(std::vector<kit::TestScore>(results.begin(), results.end()));
  }

 private:
  struct Loaded {
    std::mutex mutex;
    std::unique_ptr<const kit::Test> test;
  };

  BuiltinProblem problem_;
  std::string seed_;
  kit::Limits limits_;
  std::vector<TestFile> files_;
  std::vector<TestInfo> tests_;
  mutable std::vector<Loaded> loaded_;
};

}  // namespace

BuiltinProblem::BuiltinProblem(const kit::CatalogEntry& entry, const std::vector<std::string>& settings)
    : entry_(&entry), settings_(settings), rules_(entry.make(settings_)) {
  settings_.reject_unknown();
}

std::string BuiltinProblem::generate(std::string_view seed, std::string_view test_name) const {
  KeyedRandom random({"test", seed, entry_->name, test_name});
  return rules_->generate(test_name, random);
}

std::unique_ptr<const kit::Test> BuiltinProblem::load(const fs::path& file) const {
  return load(file, read_file(file, max_test_mib));
}

std::unique_ptr<const kit::Test> BuiltinProblem::load(const fs::path& file, std::string_view text) const {
  try {
    return rules_->load(text);
  } catch (const kit::InputError& error) {
    throw kit::InputError(file.string() + ": " + error.what());
  }
}

kit::Limits BuiltinProblem::limits(const TaskOptions& options) const {
  const kit::Limits own = rules_->limits();
  return {options.cpu_seconds.value_or(own.cpu_seconds), options.memory_mib.value_or(own.memory_mib)};
}

std::vector<SourceFile> BuiltinProblem::contestant_files() const {
  const std::string folder = "protocols/" + name() + "/contestant/";
  std::vector<SourceFile> parts;
  for (const kit::File& file : files()) {
    if (!file.name.starts_with(folder)) continue;
    parts.push_back({std::string(file.name.substr(folder.size())), std::string(file.content)});
  }
  return parts;
}

void BuiltinProblem::equip(Source& source) const {
  if (source.language == nullptr || !source.language->is_c_or_cpp()) return;
  for (SourceFile& part : contestant_files()) {
    if (part.name == "stub.cpp") {
      source.stub = std::move(part);
    } else {
      source.lay_over(std::move(part));
    }
  }
}

std::unique_ptr<Task> make_task(BuiltinProblem problem, const TaskOptions& options) {
  return std::make_unique<BuiltinTask>(std::move(problem), options);
}

}  // namespace judge

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/match/task.hpp"
#include "protocols/kit/catalog.hpp"

namespace judge {

// A problem of the catalog under the user's settings.
class BuiltinProblem {
 public:
  // Throws InputError for a wrong or unknown setting.
  BuiltinProblem(const kit::CatalogEntry& entry, const std::vector<std::string>& settings);

  std::string name() const { return std::string(entry_->name); }
  kit::Files files() const { return entry_->files; }
  const kit::Problem& rules() const { return *rules_; }
  const kit::Settings& settings() const { return settings_; }

  // A test's key is the seed, the problem and the test's name, so no test depends on another.
  std::string generate(std::string_view seed, std::string_view test_name) const;
  // Throws InputError, naming the file.
  std::unique_ptr<const kit::Test> load(const fs::path& file) const;
  std::unique_ptr<const kit::Test> load(const fs::path& file, std::string_view text) const;
  // The problem's own, unless the options say otherwise.
  kit::Limits limits(const TaskOptions& options) const;
  // The headers and the stub of the problem's contestant/ folder.
  std::vector<SourceFile> contestant_files() const;
  // Adds those to a C or C++ source.
  void equip(Source& source) const;

 private:
  const kit::CatalogEntry* entry_;
  kit::Settings settings_;
  std::shared_ptr<const kit::Problem> rules_;
};

// Its tests are options.tests, or else generated from options.seed.
std::unique_ptr<Task> make_task(BuiltinProblem problem, const TaskOptions& options);

}  // namespace judge

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/batch/workers.hpp"
#include "judge/package/export/scheme.hpp"
#include "judge/package/export/solutions.hpp"

namespace judge::exporting {

struct DraftTest {
  std::string name;  // unique, and fit to name a file in either format
  fs::path file;
  std::vector<std::string> groups;

  std::string text() const;
};

// A package in the making: what both formats say of a problem, and the folder that they write to.
class Draft {
 public:
  // Generates or reads the tests, and checks them. Throws InputError.
  Draft(const BuiltinProblem& builtin, const TaskOptions& options, fs::path scratch, const Workers& workers);

  const BuiltinProblem& problem;
  const kit::Limits limits;
  std::vector<DraftTest> tests;
  Scheme scheme;
  std::vector<Solution> solutions;

  // One of the problem's own files, by its path in the project.
  std::optional<std::string_view> project_file(const std::string& name) const;
  // With each {{KEY}} replaced by that setting's value.
  std::string statement() const;

  fs::path root() const { return scratch_ / "package"; }
  void write(const fs::path& name, std::string_view content) const { write_file(root() / name, content); }
  // The contestant/ folder, as include/c/ and include/cpp/. Its headers also go to attachments/.
  void write_contestant_files() const;
  // Moves the seed's manifest to `name` and returns that, if the tests were generated.
  std::string keep_manifest(const std::string& name) const;

 private:
  fs::path generated() const { return scratch_ / "generated"; }
  void gather_tests(const TaskOptions& options, const Workers& workers);

  fs::path scratch_;
};

// The name of a group's folder.
std::string group_folder(const std::string& group);
std::string yaml_string(const std::string& text);

void write_kattis(const Draft& draft);
void write_testlib(const Draft& draft);

}  // namespace judge::exporting

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/display.hpp"
#include "judge/batch/workers.hpp"
#include "judge/cli/problems.hpp"
#include "judge/match/test_files.hpp"
#include "judge/package/open.hpp"
#include "judge/report/findings.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

Finding examine_test(const BuiltinProblem& problem, const fs::path& path) {
  Finding finding{.file = path};
  const std::string text = read_file(path, max_test_mib);  // an unreadable file is the command's fault
  try {
    const auto test = problem.rules().load(text);
    finding.summary = test->summary();
    finding.faults = test->flaws();
  } catch (const kit::InputError& error) {
    finding.faults = {error.what()};
  }
  return finding;
}

std::vector<Finding> examine_tests(const Arguments& arguments) {
  const std::vector<std::string> paths(arguments.operands.begin() + 1, arguments.operands.end());
  if (names_package(arguments)) {
    return validate_package(arguments.operands.front(), paths, Toolchain(!arguments.no_sandbox),
                            arguments.jobs);
  }
  const BuiltinProblem problem = open_builtin(arguments);
  if (paths.empty()) throw kit::InputError("name the test files, or a folder that holds them");
  const std::vector<TestFile> files = find_test_files(paths);
  std::vector<Finding> findings(files.size());
  Workers(arguments.jobs).for_each(files.size(), [&](std::size_t i) {
    findings[i] = examine_test(problem, files[i].path);
  });
  return findings;
}

ExitStatus validate_tests(const Arguments& arguments) {
  const std::vector<Finding> findings = examine_tests(arguments);
  print(arguments.json ? findings_json(findings) : findings_text(findings));
  return std::ranges::all_of(findings, &Finding::valid) ? exit_yes : exit_no;
}

}  // namespace

Command validate_command() {
  return {"validate",
          "Check test files",
          "PROBLEM [PATH...]",
          1,
          SIZE_MAX,
          {"set", "jobs", "json", "no-sandbox"},
          {"validate coprobber maps/", "validate spy 01.in 02.in --json", "validate my_package/"},
          validate_tests};
}

}  // namespace judge

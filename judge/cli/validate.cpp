#include <fmt/core.h>

#include <algorithm>

#include "judge/base/display.hpp"
#include "judge/batch/workers.hpp"
#include "judge/cli/problems.hpp"
#include "judge/match/test_files.hpp"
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

ExitStatus validate_tests(const Arguments& arguments) {
  const BuiltinProblem problem = open_builtin(arguments);
  const std::vector<TestFile> files =
      find_test_files({arguments.operands.begin() + 1, arguments.operands.end()});
  std::vector<Finding> findings(files.size());
  Workers(arguments.jobs).for_each(files.size(), [&](std::size_t i) {
    findings[i] = examine_test(problem, files[i].path);
  });
  print(arguments.json ? findings_json(findings) : findings_text(findings));
  return std::ranges::all_of(findings, &Finding::valid) ? exit_yes : exit_no;
}

}  // namespace

Command validate_command() {
  return {"validate",
          "Check test files",
          "PROBLEM PATH...",
          2,
          SIZE_MAX,
          {"set", "jobs", "json"},
          {"validate coprobber maps/", "validate spy 01.in 02.in --json"},
          validate_tests};
}

}  // namespace judge

// A folder of single sources and tests for Polygon-style systems, with the problem.yaml that judge reads.
#include <fmt/format.h>

#include "judge/package/export/amalgam.hpp"
#include "judge/package/export/draft.hpp"
#include "protocols/kit/standalone/dossier.hpp"

namespace judge::exporting {
namespace {

std::string testlib_metadata(const Draft& draft) {
  const kit::Problem& rules = draft.problem.rules();
  std::string yaml = fmt::format(
      "name: {}\nlimits:\n  time_limit: {}\n  memory: {}\nruns: [{}]\ntest_score: {}\n",
      yaml_string(rules.title()), draft.limits.cpu_seconds, draft.limits.memory_mib,
      fmt::join(std::vector<std::string>(rules.passes(), "interactive"), ", "), draft.scheme.test_score);
  if (!draft.scheme.groups.empty()) yaml += "groups:\n";
  for (const kit::GroupScore& group : draft.scheme.groups) {
    yaml += fmt::format("  {}: {}\n", group_folder(group.name), group.max_score);
  }
  return yaml;
}

void write_tests(const Draft& draft) {
  for (const DraftTest& test : draft.tests) {
    kit::standalone::Dossier dossier{.test = test.text()};
    if (draft.scheme.groups.empty()) draft.write("tests/" + test.name + ".in", dossier.to_text());
    // A testlib interactor has no arguments of its own, so each copy of a test names its group.
    for (const std::string& group : test.groups) {
      dossier.group = group;
      draft.write("tests/" + group_folder(group) + "/" + test.name + ".in", dossier.to_text());
    }
  }
}

std::string tagged_source(const Solution& solution) {
  const std::string_view comment = solution.name.ends_with(".py") ? "#" : "//";
  std::string source = solution.source;
  if (verdicts_called(solution.folder) == std::vector{Verdict::PARTIAL}) {
    source += fmt::format("{} @EXPECTED_RESULTS@: AC, WA\n", comment);
  }
  if (solution.score) {
    source +=
        fmt::format("{} @EXPECTED_SCORE@: {}..{}\n", comment, solution.score->low, solution.score->high);
  }
  return source;
}

}  // namespace

void write_testlib(const Draft& draft) {
  draft.write("problem.yaml", testlib_metadata(draft));
  draft.write("statement.md", draft.statement());
  draft.write("interactor.cpp", jury_source("testlib.cpp", "testlib_interactor", &draft.problem));
  draft.write("validator.cpp", jury_source("testlib.cpp", "testlib_validator", &draft.problem));
  draft.write("checker.cpp", jury_source("testlib_checker.cpp", "testlib_checker", nullptr));
  write_tests(draft);
  draft.write_contestant_files();
  for (const Solution& solution : draft.solutions) {
    draft.write("solutions/" + solution.folder + "/" + solution.name, tagged_source(solution));
  }
}

}  // namespace judge::exporting

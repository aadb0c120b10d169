#include "judge/package/export/solutions.hpp"

#include <algorithm>
#include <sstream>

namespace judge::exporting {
namespace {

// Other tools read these tags too, but not our verdicts and ranges.
std::string without_tags(std::string_view source) {
  std::istringstream lines{std::string(source)};
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    if (line.find("@EXPECTED_") == std::string::npos && !(kept.empty() && line == "//")) kept += line + '\n';
  }
  return kept;
}

}  // namespace

std::vector<Solution> example_solutions(const BuiltinProblem& problem, const Scheme& scheme,
                                        bool standard_set) {
  std::vector<Solution> solutions;
  for (const kit::File& file : problem.files()) {
    const fs::path path = file.name;
    const std::string folder = path.parent_path().filename();
    if (path.parent_path().parent_path() != "solutions/" + problem.name()) continue;
    if (!standard_set && folder != "accepted") continue;
    auto score = standard_set ? parse_expectation(file.content).score : std::nullopt;
    if (score && scheme.rounded) {
      score = {std::max(0.0, score->low - 0.5), std::min(scheme.max_score, score->high + 0.5)};
    }
    solutions.push_back({folder, path.filename(), without_tags(file.content), score});
  }
  return solutions;
}

}  // namespace judge::exporting

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/match/builtin.hpp"
#include "judge/package/export/scheme.hpp"

namespace judge::exporting {

struct Solution {
  std::string folder;  // such as wrong_answer
  std::string name;
  std::string source;  // without its tags
  std::optional<Expectation::Range> score;
};

// The files of solutions/NAME/VERDICT/. Their verdicts and scores are known only for the problem's standard
// set of tests; for any other, these are just the accepted ones, without a score.
std::vector<Solution> example_solutions(const BuiltinProblem& problem, const Scheme& scheme,
                                        bool standard_set);

}  // namespace judge::exporting

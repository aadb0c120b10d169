#pragma once

#include <string>
#include <vector>

#include "protocols/kit/problem.hpp"

namespace judge::exporting {

// The two ways of scoring that both formats have: the sum of tests of equal worth or, with groups,
// the sum over the groups of each one's worst test.
struct Scheme {
  std::vector<kit::GroupScore> groups;
  double max_score = 0;
  double test_score = 1;  // the most that one test earns, without groups
  bool rounded = false;   // the problem rounds its sum, which no format does
};

// Finds the scheme by trying out the problem's total(), given the groups of each test.
// Throws InputError if the problem scores in some other way.
Scheme find_scheme(const kit::Problem& rules, const std::vector<std::vector<std::string>>& groups_of_tests);

}  // namespace judge::exporting

#include "judge/package/export/scheme.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "protocols/kit/input_error.hpp"

namespace judge::exporting {
namespace {

bool is_whole(double number) { return number == std::round(number); }

// What is lost if a test with these groups is the only one to fail.
double cost_of_failing(const Scheme& scheme, const std::vector<std::string>& groups) {
  double cost = scheme.groups.empty() ? scheme.test_score : 0;
  for (const kit::GroupScore& group : scheme.groups) {
    if (std::ranges::count(groups, group.name) > 0) cost += group.max_score;
  }
  return cost;
}

}  // namespace

Scheme find_scheme(const kit::Problem& rules, const std::vector<std::vector<std::string>>& groups_of_tests) {
  std::vector<kit::TestScore> tests(groups_of_tests.size());
  for (std::size_t i = 0; i < tests.size(); ++i) tests[i] = {kit::Verdict::AC, 1, groups_of_tests[i]};
  const kit::Total whole = rules.total(tests);
  Scheme scheme{whole.groups, whole.max_score};
  if (scheme.groups.empty()) {
    scheme.test_score = whole.max_score / static_cast<double>(tests.size());
    const kit::TestScore fraction{kit::Verdict::AC, 0.25};
    scheme.rounded = rules.total({&fraction, 1}).score != fraction.score;
    for (kit::TestScore& test : tests) test.score = scheme.test_score;
  }

  const auto totals = [&](double score) {
    return std::abs(rules.total(tests).score - score) <= (scheme.rounded ? 0.5 : 0) + 1e-9;
  };
  bool fits = totals(scheme.max_score) && is_whole(scheme.max_score) &&
              std::ranges::all_of(scheme.groups, is_whole, &kit::GroupScore::max_score);
  for (std::size_t i = 0; fits && i < tests.size(); i += 1 + tests.size() / 100) {
    const kit::TestScore passed = std::exchange(tests[i], {kit::Verdict::WA, 0, groups_of_tests[i]});
    fits = totals(scheme.max_score - cost_of_failing(scheme, passed.groups));
    tests[i] = passed;
  }
  if (fits) return scheme;
  throw kit::InputError("the scoring of " + rules.title() +
                        " cannot be exported: it must add up tests of equal worth, or groups that each earn "
                        "what their worst test does, and each maximum must be a whole number");
}

}  // namespace judge::exporting

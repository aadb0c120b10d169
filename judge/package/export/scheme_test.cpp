#include "judge/package/export/scheme.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "protocols/kit/input_error.hpp"

namespace judge::exporting {
namespace {

using Scores = std::span<const kit::TestScore>;

class Scored final : public kit::Problem {
 public:
  explicit Scored(std::function<kit::Total(Scores)> rule) : rule_(std::move(rule)) {}

  std::string title() const override { return "Scored"; }
  kit::Limits limits() const override { return {}; }
  std::unique_ptr<const kit::Test> load(std::string_view /*text*/) const override { return nullptr; }
  kit::Total total(Scores tests) const override { return rule_(tests); }
  std::vector<std::string> test_names() const override { return {}; }
  std::string generate(std::string_view /*name*/, kit::Random& /*random*/) const override { return ""; }

 private:
  std::function<kit::Total(Scores)> rule_;
};

double sum_of(Scores tests) {
  double sum = 0;
  for (const kit::TestScore& test : tests) sum += test.score;
  return sum;
}

double count_of(Scores tests) { return static_cast<double>(tests.size()); }
double worst_of(Scores tests) { return std::ranges::min(tests, {}, &kit::TestScore::score).score; }

Scheme scheme_of(std::function<kit::Total(Scores)> rule, const std::vector<std::string>& groups = {}) {
  return find_scheme(Scored(std::move(rule)), {groups, groups, groups});
}

TEST(Scheme, FindsASumAndItsRounding) {
  const Scheme exact = scheme_of([](Scores tests) { return kit::Total{sum_of(tests), 5 * count_of(tests)}; });
  EXPECT_EQ(exact.test_score, 5);
  EXPECT_EQ(exact.max_score, 15);
  EXPECT_FALSE(exact.rounded);
  EXPECT_TRUE(scheme_of([](Scores tests) {
                return kit::Total{std::round(sum_of(tests)), count_of(tests)};
              }).rounded);
}

TEST(Scheme, FindsAGroupThatEarnsItsWorstTest) {
  const auto rule = [](Scores tests) {
    return kit::Total{7 * worst_of(tests), 7, {{"a", 7 * worst_of(tests), 7}}};
  };
  EXPECT_EQ(scheme_of(rule, {"a"}).groups.at(0).max_score, 7);
}

TEST(Scheme, RefusesWhatTheFormatsWouldScoreDifferently) {
  const auto worst_without_groups = [](Scores tests) { return kit::Total{worst_of(tests), 30}; };
  EXPECT_THROW(scheme_of(worst_without_groups), kit::InputError);
  const auto sum_in_a_group = [](Scores tests) {
    return kit::Total{sum_of(tests), 3, {{"a", sum_of(tests), 3}}};
  };
  EXPECT_THROW(scheme_of(sum_in_a_group, {"a"}), kit::InputError);
  const auto broken_maximum = [](Scores tests) { return kit::Total{sum_of(tests), 2.5 * count_of(tests)}; };
  EXPECT_THROW(scheme_of(broken_maximum), kit::InputError);
}

}  // namespace
}  // namespace judge::exporting

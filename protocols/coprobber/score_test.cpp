#include "protocols/coprobber/score.hpp"

#include <gmock/gmock.h>

#include "protocols/coprobber/growth.hpp"

namespace coprobber {
namespace {

using kit::Verdict;
using testing::ElementsAre;

TEST(Subtasks, AMapIsInAllThatItFits) {
  EXPECT_THAT(subtasks_of(with_tail(Map(1), 100)), ElementsAre("1", "3", "4"));
  EXPECT_THAT(subtasks_of(with_tail(Map(1), 101)), ElementsAre("1", "4"));
  EXPECT_THAT(subtasks_of(Map::grid(2, 2)), ElementsAre("2", "3", "4"));
  EXPECT_THAT(subtasks_of(Map::grid(250, 2)), ElementsAre("2", "4"));
  EXPECT_THAT(subtasks_of(Map::grid(2, 250)), ElementsAre("2", "4"));
}

TEST(Subtasks, AGridIsWholeAndNumberedRowByRow) {
  EXPECT_FALSE(Map::grid(1, 5).is_grid());
  EXPECT_FALSE(Map::grid(2, 2).select({0, 1, 3, 2}).is_grid());
  EXPECT_FALSE(Map::grid(1, 3).select({1, 0, 2}).is_grid());
  EXPECT_FALSE(with_tail(Map::grid(2, 3), 7).is_grid());
  Map map = Map::grid(3, 4);
  map.toggle(5, 6);
  EXPECT_FALSE(map.is_grid());
}

double score_of(Verdict tree, Verdict grid, Verdict medium, Verdict large) {
  const std::vector<kit::TestScore> tests = {
      {tree, 0, {"1", "4"}}, {grid, 0, {"2", "4"}}, {medium, 0, {"3", "4"}}, {large, 0, {"4"}}};
  return total_score(tests).score;
}

TEST(Score, ASubtaskEarnsItsLowestShare) {
  using enum Verdict;
  EXPECT_EQ(score_of(AC, AC, AC, AC), 100);
  EXPECT_EQ(score_of(AC, AC, AC, TLE), 60);
  EXPECT_EQ(score_of(AC, AC, AC, PARTIAL), 72);
  EXPECT_EQ(score_of(AC, WA, PARTIAL, PARTIAL), 25);
  EXPECT_EQ(score_of(PARTIAL, PARTIAL, PARTIAL, PARTIAL), 21);
}

TEST(Score, ASubtaskWithoutTestsIsLeftOut) {
  const std::vector<kit::TestScore> tests = {{Verdict::AC, 1, {"1", "4"}}};
  const kit::Total total = total_score(tests);
  EXPECT_EQ(total.score, 56);
  EXPECT_EQ(total.max_score, 56);
  EXPECT_EQ(total.groups.size(), 2U);
}

}  // namespace
}  // namespace coprobber

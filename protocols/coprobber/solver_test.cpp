#include "protocols/coprobber/solver.hpp"

#include <gtest/gtest.h>

#include "protocols/coprobber/families.hpp"
#include "protocols/coprobber/growth.hpp"
#include "protocols/coprobber/robber.hpp"
#include "protocols/coprobber/textbook.hpp"

namespace coprobber {
namespace {

void expect_same_as_textbook(const Map& map) {
  const Solution solution(map);
  const Textbook oracle(map);
  int optimal = Solution::never;
  for (int cop = 0; cop < map.size(); ++cop) {
    int longest = 0;
    for (int robber = 0; robber < map.size(); ++robber) {
      ASSERT_EQ(solution.moves_to_catch(cop, robber), oracle.moves_to_catch(cop, robber))
          << "cop " << cop << ", robber " << robber << " on\n"
          << map.to_text();
      longest = std::max(longest, oracle.moves_to_catch(cop, robber));
    }
    optimal = std::min(optimal, longest);
  }
  EXPECT_EQ(solution.optimal_moves(), optimal);
  EXPECT_EQ(solution.best_start() == -1, optimal == Solution::never);
}

Map ring(int size) {
  Map map = with_tail(Map(1), size);
  map.join(0, size - 1);
  return map;
}

TEST(Solver, TheRobberMustMove) {
  EXPECT_EQ(Solution(ring(3)).optimal_moves(), 1);
  EXPECT_EQ(Solution(ring(4)).optimal_moves(), 2);
  EXPECT_FALSE(Solution(ring(5)).cop_wins());
  EXPECT_EQ(Solution(Map::grid(22, 22)).optimal_moves(), 22);
}

TEST(Solver, ARobberForcedOntoTheCopCostsNoMove) {
  EXPECT_EQ(Solution(with_tail(Map(1), 500)).optimal_moves(), 249);
}

TEST(Solver, AgreesWithTheTextbookOnEveryMapOfFiveCorners) {
  int maps = 0;
  for (int streets = 0; streets < 1 << 10; ++streets) {
    Map map(5);
    for (int a = 0, bit = 0; a < 5; ++a) {
      for (int b = 0; b < a; ++b) {
        if ((streets >> bit++ & 1) != 0) map.join(a, b);
      }
    }
    if (!map.connected()) continue;
    ++maps;
    expect_same_as_textbook(map);
  }
  EXPECT_EQ(maps, 728);
}

// The sizes straddle a word's end, and the dense families have hubs from about 64 corners on.
TEST(Solver, AgreesWithTheTextbookOnEveryFamily) {
  kit::SeededRandom random("solver");
  for (const Family& family : families()) {
    for (const int size : {8, 9, 11, 14, 23, 40, 63, 64, 65, 129})
      expect_same_as_textbook(family.draw(size, random));
  }
}

TEST(Solver, AgreesWithTheTextbookAtFullSize) {
  kit::SeededRandom random("full size");
  expect_same_as_textbook(grow(Map(1), max_corners, {.window = 8, .percent = 96}, random));
}

TEST(Solver, BestPlayOnBothSidesLastsTheOptimalMoves) {
  kit::SeededRandom random("best play");
  for (const Family& family : families()) {
    const Solution solution(family.draw(random.between(8, 70), random));
    if (!solution.cop_wins()) continue;
    const RobberTable table = optimal_robber(solution, &random);
    int cop = solution.best_start();
    int robber = table.start(cop);
    for (int left = solution.optimal_moves(); left > 0; --left) {
      ASSERT_EQ(solution.moves_to_catch(cop, robber), left) << family.name;
      const int next = solution.best_cop_move(cop, robber);
      ASSERT_TRUE(next == cop || solution.map().adjacent(cop, next));
      cop = next;
      if (cop != robber) robber = table.move(cop, robber);
    }
    EXPECT_EQ(cop, robber) << family.name;
  }
}

TEST(Robber, AlwaysTakesABestExit) {
  kit::SeededRandom random("robber");
  for (const Family& family : families()) {
    const Solution solution(family.draw(random.between(8, 70), random));
    const RobberTable table = optimal_robber(solution, &random);
    for (const int cop : solution.map().corners()) {
      for (const int robber : solution.map().corners()) {
        ASSERT_GE(solution.moves_to_catch(cop, table.start(cop)), solution.moves_to_catch(cop, robber));
        if (robber == cop) continue;
        const int next = table.move(cop, robber);
        ASSERT_TRUE(solution.map().adjacent(robber, next));
        ASSERT_EQ(solution.moves_to_catch(cop, next), solution.moves_after_robber(cop, robber));
      }
    }
  }
}

}  // namespace
}  // namespace coprobber

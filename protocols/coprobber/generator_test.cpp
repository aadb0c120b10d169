#include "protocols/coprobber/generator.hpp"

#include <gmock/gmock.h>

#include <set>

#include "protocols/coprobber/score.hpp"
#include "protocols/coprobber/search.hpp"
#include "protocols/coprobber/stress.hpp"
#include "protocols/coprobber/test_file.hpp"
#include "protocols/kit/input_error.hpp"

namespace coprobber {
namespace {

Generator generator_with(const std::vector<std::string>& assignments) {
  kit::Settings settings(assignments);
  return Generator(settings);
}

Map draw_family(const std::string& family, int size, kit::Random& random) {
  const Generator generator = generator_with({"family=" + family, "n=" + std::to_string(size)});
  return generator.draw(generator.test_names().front(), random);
}

TEST(Generator, TheStandardSetHasBothAnswersAtBothSizes) {
  const Generator generator = generator_with({});
  kit::SeededRandom random("standard");
  std::map<std::pair<bool, bool>, int> counts;
  for (const std::string& name : generator.test_names()) {
    const Map map = generator.draw(name, random);
    EXPECT_EQ(map.size(), std::stoi(name));
    EXPECT_EQ(map.is_grid(), name.find("grid") != std::string::npos) << name;
    ++counts[{map.size() <= medium_corners, Solution(map).cop_wins()}];
  }
  EXPECT_EQ(counts.size(), 4U);
  for (const auto& entry : counts) EXPECT_GE(entry.second, 5);
}

TEST(Generator, EveryFamilyMakesConnectedMapsOfTheSizeAsked) {
  kit::SeededRandom random("sizes");
  for (const Family& family : families()) {
    for (int size = family.least_size; size <= 17; ++size) {
      const Map map = family.draw(size, random);
      EXPECT_TRUE(map.connected()) << family.name << size;
      EXPECT_TRUE(map.size() == size || (map.size() < size && map.is_grid())) << family.name << size;
    }
  }
}

TEST(Generator, FamiliesKeepTheirPromisedWinner) {
  kit::SeededRandom random("winners");
  for (int size = 8; size < 120; size += 13) {
    for (const char* family : {"tree", "tall-grid", "clique-tail", "dominated", "dominated-dense", "shadowed",
                               "near-win", "long-chase", "marathon", "crowded-marathon"}) {
      EXPECT_TRUE(Solution(draw_family(family, size, random)).cop_wins()) << family << size;
    }
    for (const char* family : {"cycle", "hidden-cycle", "near-loss"}) {
      EXPECT_FALSE(Solution(draw_family(family, size, random)).cop_wins()) << family << size;
    }
  }
}

TEST(Generator, LongChasesAreLong) {
  kit::SeededRandom random("long");
  EXPECT_GT(Solution(draw_family("long-chase", 500, random)).optimal_moves(), 450);
  EXPECT_EQ(Solution(draw_family("marathon", 500, random)).optimal_moves(), 989);
}

TEST(Generator, ANearMissIsOneStreetApart) {
  kit::SeededRandom random("near");
  const NearMiss miss = find_near_miss(Map::grid(4, 5), random);
  int ends = 0;
  for (const int a : miss.won.corners()) {
    for (const int b : miss.won.corners()) ends += miss.won.adjacent(a, b) != miss.lost.adjacent(a, b);
  }
  EXPECT_EQ(ends, 2);
}

TEST(Generator, SettingsPickTheMaps) {
  EXPECT_THAT(generator_with({"family=Tree, cycle", "n=40", "count=2"}).test_names(),
              testing::ElementsAre("040-cycle-01", "040-cycle-02", "040-tree-01", "040-tree-02"));
  EXPECT_THAT(generator_with({"family=star"}).test_names(),
              testing::ElementsAre("007-star-01", "500-star-01"));
  EXPECT_THAT(generator_with({"n=2"}).test_names(), testing::Contains("002-path-01"));
  for (const char* bad : {"family=trees", "family=", "family=tree,", "n=1", "n=501", "count=0"}) {
    EXPECT_THROW(generator_with({bad}), kit::InputError) << bad;
  }
  EXPECT_THROW(generator_with({"family=marathon", "n=7"}), kit::InputError);
}

TEST(Stress, TriesEveryStartAndEveryMove) {
  kit::SeededRandom random("robbers");
  std::set<int> starts;
  std::set<int> moves;
  for (int round = 0; round < 100; ++round) {
    const Pursuit test(with_varied_robber(Map::grid(2, 3), random));
    starts.insert(test.robber().start(0));
    moves.insert(test.robber().move(0, 1));
  }
  EXPECT_THAT(starts, testing::ElementsAre(1, 2, 3, 4, 5));
  EXPECT_THAT(moves, testing::ElementsAre(0, 2, 4));
}

TEST(Stress, ShrinkingKeepsTheSubtasks) {
  kit::SeededRandom random("shrink");
  for (const Map& map : {Map::grid(5, 4), Map::grid(1, 9)}) {
    const Pursuit test(with_varied_robber(map, random));
    const std::vector<std::string> texts = simpler_tests(test, random);
    ASSERT_FALSE(texts.empty());
    EXPECT_LT(Pursuit(texts.front()).map().size(), map.size());
    for (const std::string& text : texts) EXPECT_EQ(Pursuit(text).groups(), test.groups());
  }
}

TEST(Stress, ShrinkingKeepsAnOddRobber) {
  kit::SeededRandom random("odd");
  const Map map = Map::grid(3, 2);
  RobberTable table = optimal_robber(Solution(map));
  table.set_start(2, 3);
  const Pursuit smaller(simpler_tests(Pursuit(to_text(map, table)), random).front());
  EXPECT_TRUE(smaller.map() == Map::grid(2, 2));
  EXPECT_EQ(smaller.robber().start(0), 1);
}

}  // namespace
}  // namespace coprobber

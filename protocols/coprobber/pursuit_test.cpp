#include "protocols/coprobber/pursuit.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "protocols/coprobber/test_file.hpp"
#include "protocols/kit/input_error.hpp"

namespace coprobber {
namespace {

// A slash stands for a line's end.
std::string with_lines(std::string text) {
  std::replace(text.begin(), text.end(), '/', '\n');
  return text;
}

std::string error_in(const std::string& text) {
  try {
    return "no error: " + Pursuit(with_lines(text)).summary();
  } catch (const kit::InputError& error) {
    return error.what();
  }
}

std::string content_of(const std::filesystem::path& path) {
  std::ostringstream text;
  EXPECT_TRUE(text << std::ifstream(path).rdbuf()) << path;
  return text.str();
}

TEST(TestFile, NamesTheLineAndTheCause) {
  const std::string path = "3/0 1 0/1 0 1/0 1 0/";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"1/0", "line 1: the number of corners must be an integer from 2 to 500, not \"1\""},
      {"/501", "line 2: the number of corners must be an integer from 2 to 500, not \"501\""},
      {"2/0 1/2 0", "line 3: an entry of the matrix must be an integer from 0 to 1, not \"2\""},
      {"2/0 1/1", "line 3: the file ends before an entry of the matrix"},
      {"2/0 1/1 1", "line 3: corner 1 has a street to itself"},
      {"2/0 0//1 0",
       "line 4: the matrix is not symmetric: corner 1 has a street to 0, but line 2 has none back"},
      {"3/0 1 0/1 0 0/0 0 0", "line 4: the map is not connected: corner 2 cannot be reached from corner 0"},
      {path + "0", "line 5: the flag is 0, but the cop can catch the robber"},
      {"5/0 1 0 0 1/1 0 1 0 0/0 1 0 1 0/0 0 1 0 1/1 0 0 1 0/1",
       "line 7: the flag is 1, but the robber can escape"},
      {path + "0/0", "line 6: unexpected \"0\" after the flag 0, which takes no robber's table"},
      {path + "1/0 2 1 2/", "line 6: the file ends before a move in the robber's table"},
      {path + "1/0 2 0 2/",
       "line 6: with the cop at 0, the robber goes from 2 to 0, but no street joins them"},
      {path + "1/0 2 1 2/0 0 1 0/", "line 7: with the cop at 1, the robber stays at 0, but he must move"},
      {path + "1/0 2 1 3/", "line 6: the robber's start must be an integer from 0 to 2, not \"3\""},
      {path + "1/0 2 1 2/1 0 1 0/1 0 0 0/7", "line 9: unexpected \"7\" after the robber's table"},
  };
  for (const auto& [text, error] : cases) EXPECT_EQ(error_in(text), error);
}

TEST(TestFile, WithoutATableTheRobberIsOptimal) {
  for (const std::string ending : {"", "1"}) {
    const Pursuit test(Map::grid(1, 5).to_text() + ending);
    EXPECT_EQ(test.summary(), "N = 5, 4 streets, subtasks 1 3 4, the cop wins in 1 move");
    EXPECT_EQ(test.robber().move(1, 3), 4);
  }
}

TEST(TestFile, AWeakRobberIsAFlawNotAnError) {
  const std::string triangle = "3/0 1 1/1 0 1/1 1 0/1/";
  EXPECT_THAT(Pursuit(with_lines(triangle + "-1 2 1 2/2 1 0 2/1 0 2 1")).flaws(), testing::IsEmpty());
  EXPECT_THAT(
      Pursuit(with_lines(triangle + "0 2 1 2/1 0 0 2/1 0 0 2")).flaws(),
      testing::ElementsAre("line 7: the robber is not optimal: with the cop at 1 he goes from 0 to 1 "
                           "(caught in 0 moves) rather than 2 (caught in 1 move); the table has 1 more "
                           "such choice"));
}

TEST(TestFile, IsReadBackAsWritten) {
  for (const Map& map : {Map::grid(2, 2), Map::grid(8, 8), Map::grid(7, 19), Map::grid(20, 25)}) {
    const RobberTable table = optimal_robber(Solution(map));
    const TestFile file = parse_test_file(to_text(map, table));
    EXPECT_TRUE(file.map == map);
    EXPECT_TRUE(file.robber == table);
    EXPECT_EQ(file.table_lines.back(), 2 * map.size() + 2);
  }
}

TEST(TestFile, TheProjectsOwnAreSound) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(JUDGE_SOURCE_DIR "/testdata/coprobber")) {
    if (entry.path().extension() != ".in") continue;
    ++files;
    EXPECT_THAT(Pursuit(content_of(entry)).flaws(), testing::IsEmpty()) << entry;
  }
  EXPECT_GE(files, 2);
}

// Its README.md has rows such as `| coprobber.02p-134.in | 4 | yes | 1 |`; 134 are the subtasks.
TEST(Boi2014, MatchesTheJurysResults) {
  const char* const given = std::getenv("JUDGE_BOI2014");
  if (given == nullptr || !std::filesystem::is_directory(given))
    GTEST_SKIP() << "JUDGE_BOI2014 names no folder";
  const std::filesystem::path folder = given;
  std::istringstream readme(content_of(folder / "README.md"));
  int rows = 0;
  for (std::string line; std::getline(readme, line);) {
    if (!line.starts_with("| coprobber.")) continue;
    ++rows;
    std::replace(line.begin(), line.end(), '|', ' ');
    std::string name;
    std::string wins;
    int size = 0;
    int moves = 0;
    std::istringstream(line) >> name >> size >> wins >> moves;
    SCOPED_TRACE(name);
    const Pursuit test(content_of(folder / name));
    EXPECT_EQ(test.map().size(), size);
    EXPECT_EQ(test.cop_wins(), wins == "yes");
    EXPECT_EQ(test.cop_wins() ? test.optimal_moves() : 0, moves);
    std::string subtasks = "-";
    for (const std::string& subtask : test.groups()) subtasks += subtask;
    EXPECT_THAT(name, testing::EndsWith(subtasks + ".in"));
    EXPECT_THAT(test.flaws(), testing::IsEmpty());
  }
  EXPECT_GT(rows, 0);
}

}  // namespace
}  // namespace coprobber

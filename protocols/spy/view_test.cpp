#include "protocols/spy/view.hpp"

#include <gmock/gmock.h>

namespace spy {
namespace {

using testing::HasSubstr;

std::string replayed(const std::string& transcript) {
  View view(parse_score_table(contest_table));
  return view.replay(kit::parse_transcript(transcript), "").value().moves.text();
}

// Run 1 on a 2 x 2 board, in which the program resigns every game.
std::string resignations(int bits, int games) {
  std::string text = "<1\n<2 1 " + std::to_string(bits) + "\n<" + std::string(bits, '0') + "\n";
  for (int game = 0; game < games; ++game) text += game % 2 == 0 ? ">1 1\n" : "<2 2\n>1 1\n";
  return text + (games % 2 == 0 ? ">0\n" : "<2 2\n>0\n");
}

TEST(SpyReplay, GivesEachMoveItsWidthAndEachAiMoveItsNewChoices) {
  // After 2 2 the AI may take (1, 3) or (3, 1); after 2 1, (1, 2).
  EXPECT_THAT(replayed("<1\n<3 1 1\n<0\n>2 2\n<1 3\n>2 1\n<1 2\n>1 1\n"),
              HasSubstr(R"("games":[[0,1,2,2,2,2,1,3,3,1,1,3,1,2,1,2,1,1,2,1,2,1,1,1,1],[1,0]])"));
}

TEST(SpyReplay, EndsAtAColouredCell) {
  EXPECT_THAT(replayed("<1\n<3 1 1\n<0\n>2 2\n<1 3\n>3 3\n>1 2\n"),
              HasSubstr(R"("stopped":false,"refused":[3,3])"));
}

TEST(SpyReplay, CountsTheGamesToTheNextPoint) {
  EXPECT_THAT(replayed(resignations(100'000, 200)), HasSubstr(R"("nextPoint":5,"fewerGames":34,)"));
  EXPECT_THAT(replayed(resignations(100'000, 125)), HasSubstr(R"("points":8,"nextPoint":9,"fewerGames":4,)"));
  EXPECT_THAT(replayed(resignations(100'000, 121)), HasSubstr(R"("fewerGames":null,"costOfLosses":1})"));
}

TEST(SpyReplay, FindsTheFirstWrongBit) {
  const std::string games = resignations(4, 1) + "---\n<2\n";
  EXPECT_THAT(replayed(games + ">0000\n"), HasSubstr(R"("wrongBit":null)"));
  EXPECT_THAT(replayed(games + ">0010\n"), HasSubstr(R"("index":2,)"));
  EXPECT_THAT(replayed(games + ">000\n"), HasSubstr(R"("index":3,)"));
  EXPECT_THAT(replayed(games + ">00000\n"), HasSubstr(R"("index":4,)"));
  EXPECT_THAT(replayed(games + ">0\"\x01\n"), HasSubstr(R"("printed":"0\u0022\u0001")"));
}

}  // namespace
}  // namespace spy

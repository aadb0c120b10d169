#include "protocols/coprobber/view.hpp"

#include <gmock/gmock.h>

#include "protocols/coprobber/pursuit.hpp"
#include "protocols/kit/scripted_channel.hpp"

namespace coprobber {
namespace {

// The cop's output against the real referee.
kit::Replay replay_of(const Map& map, const std::string& output) {
  const Pursuit pursuit(map.to_text());
  kit::ScriptedChannel channel(output);
  const kit::Outcome outcome = pursuit.make_referee()->play(channel);
  kit::Transcript transcript(1);
  transcript[0].add_input(channel.sent());
  transcript[0].add_output(output);
  return View().replay(transcript, outcome.message).value();
}

TEST(CopReplay, AddsTheRobbersStepOntoTheCop) {
  const kit::Replay replay = replay_of(Map::grid(1, 5), "2\n1\n");
  EXPECT_EQ(replay.scene.text(), R"({"streets":[[],[0],[1],[2],[3]],"gridWidth":0,"optimalMoves":1})");
  EXPECT_EQ(replay.moves.text(), R"({"corners":[2,0,1,1],"left":[1,1,0,0],"slips":[],"refused":null})");
}

TEST(CopReplay, AddsTheRobbersStepThatRepeatsASituation) {
  EXPECT_THAT(replay_of(Map::grid(2, 2), "0\n1\n0\n").moves.text(), testing::HasSubstr("[0,3,1,2,0,3]"));
}

TEST(CopReplay, MarksLostGroundAndEndsAtAnIllegalMove) {
  // Starting at 1 costs a move, and backing off to 0 costs two.
  EXPECT_EQ(replay_of(Map::grid(1, 5), "1\n0\n3\n4\n").moves.text(),
            R"({"corners":[1,3,0,2],"left":[2,2,3,3],"slips":[[0,2,1],[2,2,2]],"refused":3})");
}

}  // namespace
}  // namespace coprobber

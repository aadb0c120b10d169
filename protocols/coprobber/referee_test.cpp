#include "protocols/coprobber/referee.hpp"

#include <gmock/gmock.h>

#include "protocols/kit/scripted_channel.hpp"

namespace coprobber {
namespace {

using Kind = kit::Outcome::Kind;

constexpr std::string_view first_example = "3 0 1 1 1 0 1 1 1 0 1 0 2 1 2 2 0 0 2 1 0 0 1";
constexpr std::string_view second_example =
    "4 0 1 1 1 1 0 0 0 1 0 0 0 1 0 0 0 1 0 0 0 0 1 2 0 0 0 2 3 0 0 0 3 1 0 0 0 1";
constexpr std::string_view five_cycle = "5 0 1 0 0 1 1 0 1 0 0 0 1 0 1 0 0 0 1 0 1 1 0 0 1 0";

struct Game {
  kit::Outcome outcome;
  std::string sent;
};

Game play_against(std::string_view test, const std::string& output) {
  const Pursuit pursuit(test);
  kit::ScriptedChannel channel(output);
  Game game{Referee(pursuit).play(channel), channel.sent()};
  EXPECT_THAT(game.sent, testing::EndsWith("\n-1\n"));
  return game;
}

void expect_end(std::string_view test, const std::string& output, Kind kind, const std::string& explanation) {
  const kit::Outcome outcome = play_against(test, output).outcome;
  EXPECT_EQ(outcome.kind, kind) << output;
  EXPECT_EQ(outcome.explanation(), explanation);
  EXPECT_EQ(outcome.score, kind == Kind::accept ? 1 : kind == Kind::partial ? 0.3 : 0);
}

TEST(Referee, PlaysTheStatementsExamples) {
  EXPECT_EQ(play_against(first_example, "0 2\n").sent, "3\n0 1 1\n1 0 1\n1 1 0\n2\n-1\n");
  expect_end(first_example, "0 2\n", Kind::accept, "caught in 1 move (best 1)");

  const Game game = play_against(second_example, "3 3 0\n");
  EXPECT_EQ(game.sent, "4\n0 1 1 1\n1 0 0 0\n1 0 0 0\n1 0 0 0\n1\n0\n-1\n");
  EXPECT_EQ(game.outcome.kind, Kind::accept);
  EXPECT_EQ(game.outcome.stats, (kit::Stats{{"moves", 2}, {"optimal_moves", 1}}));
}

TEST(Referee, CatchesARobberWhoComesOntoTheCop) {
  expect_end(second_example, "0 0\n", Kind::accept, "caught in 1 move (best 1)");
  expect_end("2 0 1 1 0 1 0 0 0 1 0 1", "0\n", Kind::accept, "caught in 0 moves (best 1)");
}

TEST(Referee, ChecksRepetitionOnBothTurns) {
  expect_end(first_example, "0 0 0 0\n", Kind::partial,
             "move 2: the robber escapes by repetition: cop at 0, robber at 2, cop to move");
  // The cop comes to corner 1 from 0, and later waits there, both times with the robber at 2.
  expect_end(first_example, "0 1 1 1 1\n", Kind::partial,
             "move 3: the robber escapes by repetition: cop at 1, robber at 2, robber to move");
}

TEST(Referee, WaitingOnceIsNoRepetition) {
  expect_end(first_example, "0 0 1\n", Kind::accept, "caught in 2 moves (best 1)");
}

TEST(Referee, AnInvalidMoveEarnsThePartialShare) {
  expect_end(second_example, "3 -1\n", Kind::partial, "move 1: -1 is not a corner; they go from 0 to 3");
  expect_end(second_example, "3 3 4\n", Kind::partial, "move 2: 4 is not a corner; they go from 0 to 3");
  expect_end(second_example, "3 4294967296\n", Kind::partial,
             "move 1: 4294967296 is not a corner; they go from 0 to 3");
  expect_end(second_example, "3 1\n", Kind::partial, "move 1: no street leads from the cop's corner 3 to 1");
}

TEST(Referee, BrokenOutputEarnsNothing) {
  expect_end(second_example, "3\n", Kind::reject, "move 1: expected the cop's corner, but the output ended");
  expect_end(second_example, "3 wait\n", Kind::reject, "move 1: expected the cop's corner, got \"wait\"");
}

TEST(Referee, JudgesTheStart) {
  expect_end(five_cycle, "-1\n", Kind::accept, "the robber escapes");
  EXPECT_EQ(play_against(five_cycle, "-1\n").outcome.stats, (kit::Stats{{"moves", 0}}));
  expect_end(five_cycle, "2\n", Kind::reject,
             "start: answered 2, but the robber can escape, so the answer is -1");
  expect_end(five_cycle, "-2\n", Kind::reject, "start: -2 is not a corner; they go from 0 to 4");
  expect_end(first_example, "-1\n", Kind::reject, "start: answered -1, but the robber can be caught");
  expect_end(first_example, "3\n", Kind::reject, "start: 3 is not a corner; they go from 0 to 2");
}

}  // namespace
}  // namespace coprobber

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/scripted_channel.hpp"
#include "protocols/spy/referee.hpp"

namespace spy {
namespace {

using Kind = kit::Outcome::Kind;
const ScoreTable contest = parse_score_table(contest_table);

TEST(SpyScore, MatchesTheWorkedValues) {
  EXPECT_EQ(test_score(contest, 100000, 121, 0), 10);
  EXPECT_NEAR(test_score(contest, 100000, 122, 1), 9.78689, 5e-6);
  EXPECT_EQ(test_score(contest, 100000, 125, 2), 8);
  EXPECT_NEAR(test_score(contest, 100000, 200, 0), 5.33333, 5e-6);
  EXPECT_EQ(test_score(contest, 100000, 100000, 100000), 1);
  EXPECT_EQ(test_score(contest, 100000, 200000, 200000), 0.5);
  EXPECT_EQ(test_score(contest, 100000, 0, 0), 10);
}

TEST(SpyScore, RoundsTheSumOnceWithHalvesUp) {
  const auto total = [](const std::vector<double>& scores) {
    std::vector<kit::TestScore> tests(scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i) tests[i].score = scores[i];
    return total_score(tests).score;
  };
  EXPECT_EQ(total({0.4, 0.4}), 1);
  EXPECT_EQ(total({2.5}), 3);
  EXPECT_EQ(total({2.49999}), 2);
  EXPECT_EQ(total({0.3, 0.3, 0.3, 0.3, 0.3, 1.4, 2.3, 2.3}), 8);
}

TEST(SpyScore, TakesAnotherTable) {
  EXPECT_EQ(test_score(parse_score_table("0, 1, 2, 3, 4, 5, 6, 7, 8, 10"), 9, 1, 2), 8.5);
  for (const char* wrong : {"", "0,1,2", "1,2,3,4,5,6,7,8,9,10", "0,1,2,3,4,5,6,7,7,9",
                            "0,1,2,3,4,5,6,7,8,9,10", "0,1,2,3,4,5,6,7,8,inf"}) {
    EXPECT_THROW(parse_score_table(wrong), kit::InputError) << wrong;
  }
}

int cells_coloured_by(const Board& board, Move move) {
  int cells = 0;
  for (int column = move.column; column <= board.size(); ++column) {
    for (int row = move.row; row <= board.size(); ++row) cells += board.is_coloured({column, row}) ? 0 : 1;
  }
  return cells;
}

TEST(SpyAi, ListsTheSameMovesAsBruteForce) {
  kit::SeededRandom random("boards");
  for (int round = 0; round < 1000; ++round) {
    Board board(random.between(2, 9));
    for (int left = random.between(0, 8); left > 0; --left) {
      const int column = random.between(1, board.size());
      board.play({column, random.between(1, board.size())});
    }
    const int k = random.between(1, round % 4 == 0 ? 90 : 10);
    std::vector<Move> expected;
    for (int column = board.size(); column >= 1; --column) {
      for (int row = board.size(); row >= 1; --row) {
        const Move move{column, row};
        if (move != losing_move && !board.is_coloured(move) && cells_coloured_by(board, move) <= k)
          expected.push_back(move);
      }
    }
    std::vector<Move> listed;
    board.list_small_moves(k, listed);
    ASSERT_EQ(listed, expected) << "round " << round;
  }
}

TEST(SpyAi, ChoosesUniformly) {
  const Board board(32);
  Ai ai(8, "chi-square");
  std::map<std::pair<int, int>, double> counts;
  for (int draw = 0; draw < 100'000; ++draw) {
    const Move move = ai.choose(board);
    ++counts[{move.column, move.row}];
  }
  ASSERT_EQ(counts.size(), 20U);  // the rectangles of at most 8 cells
  double chi_square = 0;
  for (const auto& [move, count] : counts) chi_square += (count - 5000) * (count - 5000) / 5000;
  EXPECT_LT(chi_square, 43.8);  // p = 0.001 at 19 degrees of freedom
}

// Stored tests and results rest on this stream, so it must never change.
TEST(SpyAi, PlaysItsRecordedGame) {
  Board board(6);
  Ai ai(4, "recorded");
  std::string moves;
  for (Move move; move != losing_move; board.play(move)) {
    move = ai.choose(board);
    moves += std::to_string(move.column) + std::to_string(move.row) + " ";
  }
  EXPECT_EQ(moves, "36 64 53 26 51 25 42 34 23 41 15 32 14 22 21 13 12 11 ");
}

// On a 2 x 2 board with k = 1, the AI opens with 2 2 and answers 1 2 or 2 1 with the other.
struct SpyReferee : testing::Test {
  kit::Outcome play(const std::string& output) {
    kit::ScriptedChannel channel(output);
    kit::Outcome outcome = referee.play(channel);
    sent = channel.sent();
    return outcome;
  }

  Mission mission = parse_mission("2 1 4\n0110\n");
  Referee referee{mission, contest};
  std::string sent;
};

TEST_F(SpyReferee, ShowsRun2TheRecordWithoutTheAbandonedGame) {
  EXPECT_EQ(play("1 2\n1 1\n0\n").kind, Kind::next_pass);
  EXPECT_EQ(sent, "1\n2 1 4\n0110\n2 1\n2 2\n");
  const kit::Outcome outcome = play("0110");
  EXPECT_EQ(sent, "2\n2 1 4\n1\n1 2\n2 1\n1 1\n");
  EXPECT_EQ(outcome.kind, Kind::accept);
  EXPECT_EQ(outcome.stats, (kit::Stats{{"games", 1}, {"losses", 1}, {"bits_per_game", 4}}));
  EXPECT_DOUBLE_EQ(outcome.score, 2 + 3.0 / 99);
}

TEST_F(SpyReferee, RejectsEachKindOfBadMoveWithItsPlace) {
  const std::map<std::string, std::string> cases = {
      {"1 1\n2 2\n", "run 1, game 2, move 2: cell (2, 2) is already coloured"},
      {"3 1\n", "run 1, game 1, move 1: cell (3, 1) is off the board"},
      {"1 0\n", "cell (1, 0) is off the board"},
      {"4294967297 1\n", "is off the board"},
      {"1 2\n0\n", "run 1, game 1, move 3: 0 is allowed only"},
      {"1 2.0\n", "expected the move's row, got \"2.0\""},
      {"1 2\n", "expected a move, but the output ended"},
  };
  for (const auto& [output, message] : cases) {
    kit::ScriptedChannel channel(output);
    const kit::Outcome outcome = Referee(mission, contest).play(channel);
    EXPECT_EQ(outcome.kind, Kind::reject);
    EXPECT_THAT(outcome.explanation(), testing::HasSubstr(message));
  }
}

TEST_F(SpyReferee, RejectsAnyOtherMessage) {
  play("0\n");
  EXPECT_EQ(play("0100\n").explanation(), "run 2: bit 3 of the message is 1, but the program printed \"0\"");
  EXPECT_EQ(play("01 10\n").message, "the message stops after 2 of 4 bits");
  EXPECT_EQ(play("01100\n").message, "the output goes on after the message's 4 bits");
}

TEST(SpyMission, MayLackTheSeedOrStartAsRun1Does) {
  for (const char* text : {"3 2 4\n0110\n0\n", "3 2 4\n0110", "1\n3 2 4\n0110\n", "1 3 2 4 0110"}) {
    EXPECT_EQ(to_text(parse_mission(text)), "3 2 4\n0110\n0\n") << text;
  }
  for (const char* text : {"1 2 4\n0110\n", "3 0 4\n0110\n", "3 2 4\n0110\nseed\nmore\n", "3 2 10000001\n"}) {
    EXPECT_THROW(parse_mission(text), kit::InputError) << text;
  }
}

}  // namespace
}  // namespace spy

#include <csignal>

#include "judge/base/descriptor.hpp"
#include "judge/e2e/harness.hpp"

namespace judge::e2e {
namespace {

class Play : public JudgeTest {
 protected:
  // On 2 x 2 cells with k = 1, the AI has one move after the program's 2 1, or when it opens.
  Finished play_spy(std::string_view typed) {
    return judge({"play", "spy", "--tests", write("small.in", "2 1 2\n10\n")}, typed);
  }
  Finished play_path(std::string_view typed) {
    return judge({"play", "coprobber", "--tests", write("path.in", "3\n0 1 0\n1 0 1\n0 1 0\n")}, typed);
  }
};

TEST_F(Play, GoesThroughBothRunsOfTheSpyGame) {
  const Finished game = play_spy("2 1\n1 1\n0\n10\n");
  EXPECT_EQ(game.status, 0) << game;
  EXPECT_THAT(game.out, HasSubstr("judge> 1 2\n\nGame 1\n   2 |  A  y\n   1 |  .  Y\n"));
  EXPECT_THAT(game.out, HasSubstr("You lost game 1."));
  EXPECT_THAT(game.out, HasSubstr("Run 2 ---\njudge> 2\njudge> 2 1 2\njudge> 1\njudge> 2 1\njudge> 1 2\n"));
  EXPECT_THAT(game.out, HasSubstr("Accepted: 1 game, 1 lost"));
}

TEST_F(Play, ExplainsEachMistakeAndAsksAgain) {
  const Finished game = play_spy("x\x1b\n7\n1\n2 1 1\n2 1\n2 2\n0\n1 1\n0\n11\n10 1\n10\n");
  EXPECT_EQ(game.status, 0) << game;
  for (const char* reason :
       {"expected a move or 0, got", "cell (7, 1) is off the board", "is already coloured",
        "the move is complete before \"1\"", "0 is allowed only", "bit 2 of the message"}) {
    EXPECT_THAT(game.out, HasSubstr(reason));
  }
  EXPECT_THAT(game.out, Not(HasSubstr("\x1b")));
}

TEST_F(Play, TakesLinesHoweverTheyAreTyped) {
  EXPECT_THAT(play_spy("\xEF\xBB\xBF 2\t1 \r\n\r\n1 1\r\n0\r\n10").out, testing::EndsWith("Score 2.01.\n"));
}

TEST_F(Play, AMoveThatWouldEarnOnlyPartIsAskedForAgain) {
  const Finished chase = play_path("-1\n0\n9\n1\n");
  EXPECT_EQ(chase.status, 0) << chase;
  EXPECT_THAT(chase.out, HasSubstr("but the robber can be caught"));
  EXPECT_THAT(chase.out, HasSubstr("9 is not a corner"));
  EXPECT_THAT(chase.out, HasSubstr("judge> -1\n\nAccepted: caught in 1 move"));
}

TEST_F(Play, UndoTakesBackOneMove) {
  const Finished game = play_spy("undo\n2 1\nUNDO\n0\n10\n");
  EXPECT_THAT(game.out, HasSubstr("nothing to undo"));
  EXPECT_THAT(game.out, HasSubstr("Accepted: 0 games"));
}

TEST_F(Play, DrawsItsOwnSmallMapAndEndsWithTheInput) {
  const Finished chase = judge({"play", "coprobber"}, "5\n");
  EXPECT_EQ(chase.status, 1) << chase;
  EXPECT_THAT(chase.out, HasSubstr("(4)------[C 5]-"));
  EXPECT_THAT(chase.out, HasSubstr("You left before the end."));
}

TEST_F(Play, CtrlCEndsItAtThePrompt) {
  Pipe keyboard;
  before_exec = [&] {
    dup2(keyboard.reader.get(), STDIN_FILENO);
    dup2(creat(path("screen").c_str(), 0600), STDOUT_FILENO);
  };
  write("screen", "");
  const pid_t process = start({program(), "play", "spy"});
  EXPECT_TRUE(eventually([&] { return read("screen").ends_with("you>   "); }));
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).status, 128 + SIGINT);
}

}  // namespace
}  // namespace judge::e2e

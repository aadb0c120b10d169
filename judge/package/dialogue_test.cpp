#include <csignal>

#include "judge/package/bout.hpp"
#include "judge/package/test_package.hpp"

namespace judge {
namespace {

using testing::HasSubstr;

struct Talk {
  const char* name;
  const char* interactor;
  const char* contestant;
  Verdict verdict;
  const char* message = "";
};

constexpr const char* asks_once = R"(echo 6; read x; [ "$x" = 7 ] && exit 42; echo "got '$x'" >&2; exit 43)";
// Three times what a pipe of the largest size holds.
constexpr const char* floods_first = "printf %3000000s x; [ $(wc -c) = 3000000 ] && exit 42; exit 43";

const std::vector<Talk> talks = {
    {"Right", asks_once, "read x; echo $((x + 1))", Verdict::AC},
    {"Wrong", asks_once, "echo 8", Verdict::WA, "got '8'"},
    {"Silent", asks_once, "exit 0", Verdict::WA},
    {"Crash", asks_once, "exit 5", Verdict::RE, "status 5"},
    {"CrashAfterRight", asks_once, "echo 7; exit 5", Verdict::RE},
    {"CrashAfterWrong", asks_once, "echo 8; exit 5", Verdict::WA},
    {"CrashAfterWrongThatIsReadLate", "sleep 0.2; read x; exit 43", "echo 8; exit 5", Verdict::WA},
    {"CrashAfterWrongThatIsWeighedLong", "read x; sleep 0.2; exit 43", "echo 8; exit 5", Verdict::WA},
    {"CrashInMidLine", asks_once, "printf 1; exit 5", Verdict::RE},
    {"CrashAfterClosingOutput", asks_once,
     "exec >&-; i=0; while [ $((i += 1)) -lt 9999 ]; do :; done; exit 5", Verdict::RE},
    {"SpinAfterWrong", asks_once, "echo 8; while :; do :; done", Verdict::WA},
    {"SpinAfterRight", asks_once, "echo 7; while :; do :; done", Verdict::TLE},
    {"SpinAheadOfSlowInteractor", "while read x; do sleep 1; done", "while :; do echo; done", Verdict::TLE},
    {"Idle", asks_once, "read x; read y", Verdict::ILE, "\"6\""},
    {"IdleAgainstChildProcess", "echo 6; head -n 1; exit 43", "read x; read y", Verdict::ILE},
    {"OutputAfterAcceptance", asks_once, "echo 7; read x; read y; echo more", Verdict::AC},
    {"EndOfInputComesAtOnce", "exec >&-; read x; exit $x", "read x; echo 42", Verdict::AC},
    {"InteractorWritesToTheDead", "read x; printf %3000000s x && exit 42", "echo 7", Verdict::AC},
    {"BothWriteFirst", floods_first, "printf %3000000s x", Verdict::AC},
    {"SlowInteractor", "sleep 1.6; echo 6; read x; exit 42", "read x; echo 7", Verdict::AC},
    {"InteractorExitsWithZero", "echo oops >&2", "read x", Verdict::JE, "status 0, not 42 or 43: oops"},
    {"InteractorCrashes", "read x; kill -SEGV $$", "echo 7; read x", Verdict::JE, "SIGSEGV"},
};

constexpr std::array routes = {Route::shared, Route::tapped, Route::relayed};
const std::array<std::string, 3> route_names = {"Shared", "Tapped", "Relayed"};

// A program that lacks the tap has the whole interactor relayed.
std::string by_route(Route route, const std::string& interactor) {
  return (route == Route::relayed ? "LD_PRELOAD= cat /dev/null; " : "") + interactor;
}

class DialogueTest : public PackageTest {
 protected:
  void write_interactive(const std::string& interactor, const std::string& limits = "") {
    std::signal(SIGPIPE, SIG_DFL);  // the relay must never meet it either
    options_.cpu_seconds = 0.2;
    write({{"problem.yaml", "problem_format_version: 2025-09\ntype: interactive\nlimits: {" + limits + "}\n"},
           {"data/secret/1.in", "secret\n"},
           {"output_validator/run", shell(interactor)}});
  }
};

class VerdictTest : public DialogueTest, public testing::WithParamInterface<std::tuple<Talk, Route>> {};

TEST_P(VerdictTest, FollowsTheCause) {
  const auto& [talk, route] = GetParam();
  write_interactive(by_route(route, talk.interactor));
  const TestResult test = judge_script(talk.contestant, route != Route::shared).tests.at(0);
  EXPECT_EQ(test.verdict, talk.verdict) << test.message;
  EXPECT_THAT(test.message, HasSubstr(talk.message));
}

INSTANTIATE_TEST_SUITE_P(Dialogue, VerdictTest,
                         testing::Combine(testing::ValuesIn(talks), testing::ValuesIn(routes)),
                         [](const auto& test) {
                           return std::get<0>(test.param).name +
                                  route_names.at(static_cast<int>(std::get<1>(test.param)));
                         });

TEST_F(DialogueTest, KeepsTheTranscriptAndBothLogs) {
  write_interactive(
      R"(echo 6; read x; echo aside >&2; echo "fine" >"$3judgemessage.txt"; echo bye; exit 42)");
  EXPECT_EQ(judge_script("read x; echo noise >&2; echo 7").tests.at(0).message, "fine");
  EXPECT_EQ(kit::to_text(evidence_.transcript), "<6\n>7\n<bye\n");
  EXPECT_EQ(evidence_.stderr_log, "noise\n");
  EXPECT_EQ(evidence_.jury_log, "== the output validator\naside\n== judgemessage.txt\nfine\n");
}

TEST_F(DialogueTest, AnInteractorThatHangsOrSpinsIsTheJurysFault) {
  for (const char* interactor : {"echo stuck >&2; sleep 100", "echo stuck >&2; while :; do :; done"}) {
    write_interactive(interactor, "validation_time: 0.2");
    const Result result = judge_script("read x");
    EXPECT_EQ(result.verdict, Verdict::JE) << interactor;
    EXPECT_FALSE(result.scored());
    EXPECT_THAT(evidence_.jury_log, HasSubstr("stuck"));
  }
}

// Each block is asked for, so no pipe ever fills.
TEST_F(DialogueTest, OutputIsLimitedOnEveryRoute) {
  constexpr const char* asks_for_blocks =
      R"(exec python3 -c 'import sys
for _ in range(1100): print(flush=True); sys.stdin.buffer.read(65536)
sys.exit(42)')";
  write_file(temp_.path() / "blocks.py", "import sys\nfor _ in sys.stdin: print(' ' * 65535, flush=True)\n");
  for (const Route route : routes) {
    for (const auto& [limits, message] : {std::pair{"output: 1", " 1 MiB"}, {"", " 64 MiB"}}) {
      write_interactive(by_route(route, asks_for_blocks), limits);
      options_.cpu_seconds = 10;
      const TestResult test = judge_file(temp_.path() / "blocks.py", route != Route::shared).tests.at(0);
      EXPECT_EQ(test.verdict, Verdict::OLE);
      EXPECT_THAT(test.message, HasSubstr(message));
    }
  }
}

TEST_F(DialogueTest, CountingTheOutputIsNoSecondTry) {
  write_interactive(R"(read x; [ -n "$LD_PRELOAD" ] && exit 42; exit 43)", "output: 1");
  EXPECT_EQ(judge_script("printf %2000000s x >&2; echo 7", false).verdict, Verdict::WA);
}

TEST_F(DialogueTest, StderrIsNotOutput) {
  write_interactive(asks_once, "output: 1");
  EXPECT_EQ(judge_script("printf %2000000s x >&2; echo 7", false).verdict, Verdict::AC);
}

TEST_F(DialogueTest, TheJuryReadsOnlyItsTestAndCannotChangeIt) {
  const fs::path other = temp_.path() / "private.txt";
  write_file(other, "private\n");
  write_interactive(R"(cat "$1" )" + other.string() + R"(; echo changed >"$1"; exit 42)");
  EXPECT_EQ(judge_script("exit 0").verdict, Verdict::AC);
  EXPECT_EQ(evidence_.transcript.at(0).input(), "secret\n");
  EXPECT_EQ(read_file(root() / "data/secret/1.in"), "secret\n");
}

TEST_F(DialogueTest, FeedbackThatIsALinkIsNotFollowed) {
  const fs::path other = temp_.path() / "private.txt";
  write_file(other, "private\n");
  write_interactive("ln -s " + other.string() + R"( "$3judgemessage.txt"; exit 42)");
  const Result result = judge_script("exit 0");
  EXPECT_THAT(result.tests.at(0).message + evidence_.jury_log, testing::Not(HasSubstr("private\n")));
}

}  // namespace
}  // namespace judge

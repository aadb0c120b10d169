// The transcript is whole however an interactor does its I/O, and the usual ways need no relay.
#include "judge/package/test_package.hpp"
#include "judge/sandbox/test_listener.hpp"

namespace judge {
namespace {

constexpr const char* answers_once = "read x; echo 7";
constexpr const char* whole_talk = "<6\n>7\n<bye\n";
constexpr const char* says_route = R"([ -n "$LD_PRELOAD" ] && echo tapped >&2 || echo relayed >&2; )";

class RouteTest : public PackageTest {
 protected:
  void SetUp() override {
    if (!available_layers().landlock_fault.empty() || !seccomp_listener_is_free())
      GTEST_SKIP() << "this machine relays every transcript";
    write(
        {{"problem.yaml", "problem_format_version: 2025-09\ntype: interactive\n"}, {"data/secret/1.in", ""}});
  }

  // The interactor's last words on stderr are the message.
  void expect_talk(const std::string& contestant, const std::string& route, const std::string& transcript) {
    const TestResult test = judge_script(contestant).tests.at(0);
    EXPECT_EQ(test.verdict, Verdict::AC);
    EXPECT_EQ(test.message, route);
    EXPECT_EQ(kit::to_text(evidence_.transcript), transcript);
  }
};

TEST_F(RouteTest, EveryWayOfReadingAndWritingIsRecorded) {
  write({{"output_validator/main.cpp", read_file(JUDGE_SOURCE_DIR "/judge/package/fixtures/many_ways.cpp")}});
  const std::map<std::string, std::vector<std::string>> ways = {
      {"tapped",
       {"Stdio", "Calls", "Fortified", "Duplicates", "Reopened", "Streams", "UnsyncedStreams", "Vectors",
        "NumbersReused", "Thread", "Child"}},
      {"relayed",
       {"RawRead", "RawWriteToDuplicate", "VectorRead", "Wide", "HandlesEverySignal", "CancelledThread",
        "RawChild"}}};
  for (const auto& [route, names] : ways) {
    for (const std::string& way : names) {
      SCOPED_TRACE(way);
      write({{"data/secret/1.in", way}});
      expect_talk(answers_once, route, whole_talk);
    }
  }
}

TEST_F(RouteTest, PythonIsTappedThoughItLoadsLibraries) {
  write({{"output_validator/main.py", R"(import decimal, json, os, random, sys
print(6)
print("bye" if input() == "7" else "no")
print("tapped" if "LD_PRELOAD" in os.environ else "relayed", file=sys.stderr)
sys.exit(42)
)"}});
  expect_talk(answers_once, "tapped", whole_talk);
}

TEST_F(RouteTest, AStaticProgramIsRelayed) {
  write({{"output_validator/build", shell("gcc -static -o run main.c")},
         {"output_validator/main.c", R"(#include <stdio.h>
int main(void) { puts("6"); fflush(stdout); getchar(); puts("bye"); fputs("static", stderr); return 42; })"}});
  expect_talk(answers_once, "static", whole_talk);
}

TEST_F(RouteTest, AScriptIsTappedWithAllThatItStarts) {
  write({{"output_validator/run",
          shell(std::string(says_route) + "expr 2 '*' 3; x=$(head -n 1); echo bye | cat; exit 42")}});
  expect_talk(answers_once, "tapped", whole_talk);
}

TEST_F(RouteTest, WithoutTheSandboxNothingVouchesForATap) {
  write({{"output_validator/run", shell(std::string(says_route) + "echo 6; read x; echo bye; exit 42")}});
  expect_talk(answers_once, "tapped", whole_talk);
  toolchain_ = std::make_unique<Toolchain>(false, temp_.path() / "cache");
  expect_talk(answers_once, "relayed", whole_talk);
}

TEST_F(RouteTest, WhatTheInteractorLeavesUnreadIsRecorded) {
  write({{"output_validator/run", shell(std::string(says_route) + "echo 6; read x; exit 42")}});
  expect_talk("read x; echo 7; echo 8; read y; echo 9", "tapped", "<6\n>7\n>8\n>9\n");

  write({{"output_validator/run", shell("echo 6; read x; exit 1")}});
  EXPECT_EQ(judge_script("read x; printf '7\\n8\\n'; read y").verdict, Verdict::JE);
  EXPECT_EQ(kit::to_text(evidence_.transcript), "<6\n>7\n>8\n");
}

// It sends as many blocks of 64 KiB as its input says, and waits for an answer to each.
constexpr const char* sends_blocks = R"(#include <stdio.h>
#include <stdlib.h>
static char block[1 << 16];
int main(int argc, char** argv) {
  int blocks = 0;
  fscanf(fopen(argv[1], "r"), "%d", &blocks);
  while (blocks-- > 0) fwrite(block, sizeof block, 1, stdout), fflush(stdout), getchar();
  fputs(getenv("LD_PRELOAD") ? "tapped" : "relayed", stderr);
  return 42;
})";
constexpr const char* answers_blocks = R"(#include <stdio.h>
static char block[1 << 16];
int main(void) { while (fread(block, sizeof block, 1, stdin) == 1) putchar('.'), fflush(stdout); })";

TEST_F(RouteTest, OnlyTheTestThatOutgrowsTheTapIsRelayed) {
  options_.cpu_seconds = 10;
  write_file(temp_.path() / "contestant.c", answers_blocks);
  write({{"output_validator/main.c", sends_blocks}, {"data/secret/1.in", "4200"}, {"data/secret/2.in", "1"}});
  const auto expect_relayed_then_tapped = [&] {
    const Result result = judge_file(temp_.path() / "contestant.c");
    EXPECT_EQ(result.verdict, Verdict::AC);
    EXPECT_EQ(result.tests.at(0).message, "relayed");
    EXPECT_EQ(result.tests.at(1).message, "tapped");
  };
  expect_relayed_then_tapped();

  // The tap's memory is no fault of the interactor's.
  write({{"data/secret/1.in", "2000"},
         {"problem.yaml",
          "problem_format_version: 2025-09\ntype: interactive\nlimits: {validation_memory: 8}\n"}});
  expect_relayed_then_tapped();
}

}  // namespace
}  // namespace judge

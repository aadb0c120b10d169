// Each fixture is filed under its verdict, and its first line gives part of the message.
#include "judge/e2e/samples.hpp"

namespace judge::e2e {
namespace {

class VerdictTable : public JudgeTest, public testing::WithParamInterface<std::string> {};

TEST_P(VerdictTable, HoldsEveryTime) {
  const fs::path fixture = fixture_path("verdicts/" + GetParam() + ".c");
  const std::string source = read_file(fixture);
  const std::string verdict = fixture.parent_path().filename();
  const std::string message = source.substr(0, source.find('\n')).substr(std::strlen("// message: "));
  const std::size_t runs = source.find("// racy") != std::string::npos ? 200 : 1;
  write("maps/0.in", cycle_map(190));  // more than a pipe holds
  for (std::size_t i = 1; i < runs; ++i)
    fs::create_hard_link(path("maps/0.in"), path("maps/" + std::to_string(i) + ".in"));

  // More jobs than CPUs, so that the processes meet in every order.
  const Finished run = judge({"run", "coprobber", fixture, "--tests", "maps", "--time-limit", "0.4",
                              "--memory-limit", "64", "-j", verdict == "ILE" ? "50" : "6", "--json"});
  ASSERT_EQ(run.status, verdict == "AC" ? 0 : 1) << run;
  const auto tests = run.json()["tests"];
  ASSERT_EQ(tests.size(), runs) << run;
  for (const auto& test : tests) {
    ASSERT_EQ(test["verdict"], verdict) << test;
    ASSERT_THAT(test["message"].get<std::string>(), HasSubstr(message));
    ASSERT_LT(test["memory_kib"], 512 << 10) << "a runaway allocation is stopped near the limit";
  }
}

INSTANTIATE_TEST_SUITE_P(Fixtures, VerdictTable, testing::ValuesIn(fixtures_in("verdicts")),
                         [](const auto& row) { return as_test_name(row.param); });

using Measuring = JudgeTest;

TEST_F(Measuring, AnEmptyProgramReportsItsOwnSize) {
  write("empty.c", "int main(void) {}");
  const auto result = judge({"run", "coprobber", "empty.c", "--json"}).json();
  for (const auto& test : result["tests"]) {
    EXPECT_GT(test["memory_kib"], 100);
    EXPECT_LT(test["memory_kib"], 3000);
  }
}

TEST_F(Measuring, StderrIsClippedToItsStartAndEnd) {
  write("map.in", cycle_map(5));
  write("noisy.c", R"(#include <stdio.h>
    int main(void) { for (int i = 0; i < 200000; ++i) fprintf(stderr, "line %d\n", i); puts("-1"); })");
  const Finished run = judge({"run", "coprobber", "noisy.c", "--tests", "map.in", "--out", "out", "--json"});
  ASSERT_EQ(run.status, 0) << run;
  const std::string log =
      read(fs::path("out") / run.json()["tests"][0]["evidence"].get<std::string>() / "stderr.txt");
  EXPECT_LT(log.size(), 70'000U);
  EXPECT_THAT(log, testing::AllOf(testing::StartsWith("line 0\n"), HasSubstr("bytes left out"),
                                  testing::EndsWith("line 199999\n")));
}

TEST_F(Measuring, EndlessLegalMovesEndAtTheOutputLimit) {
  write("resigns.c", R"(#include <stdio.h>
    int main(void) { for (;;) printf("1 1%60000s\n", ""); })");
  const Finished run = judge({"run", "spy", "resigns.c", "--set", "count=1", "--set", "n=2", "--json"});
  EXPECT_EQ(run.json()["verdict"], "OLE") << run;
  EXPECT_THAT(run.out, HasSubstr("more than 16 MiB"));
}

}  // namespace
}  // namespace judge::e2e

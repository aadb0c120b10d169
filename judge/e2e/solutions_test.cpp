#include "judge/e2e/harness.hpp"

namespace judge::e2e {
namespace {

class OurSolutions : public JudgeTest, public testing::WithParamInterface<std::string> {};

TEST_P(OurSolutions, GetTheirExpectedVerdictsAndScores) {
  const Finished batch = judge({"batch", GetParam(), project_file("solutions/" + GetParam()), "--expect",
                                "--seed", "expectations", "--keep", "none", "--out", "results"});
  EXPECT_EQ(batch.status, 0) << batch;
}

INSTANTIATE_TEST_SUITE_P(Problems, OurSolutions, testing::Values("spy", "coprobber"),
                         [](const auto& row) { return row.param; });

using ContestTests = JudgeTest;

TEST_F(ContestTests, GiveTheContestsScores) {
  const char* folder = std::getenv("JUDGE_BOI2014");
  if (folder == nullptr) GTEST_SKIP() << "JUDGE_BOI2014 names no folder of the contest's tests";
  const std::map<std::string, int> scores = {{"accepted/reference.cpp", 100},
                                             {"partially_accepted/start_only.cpp", 21},
                                             {"wrong_answer/always_gives_up.cpp", 0}};
  for (const auto& [solution, score] : scores) {
    const Finished run = judge(
        {"run", "coprobber", project_file("solutions/coprobber/" + solution), "--tests", folder, "--json"});
    EXPECT_EQ(run.json()["score"], score) << solution;
    EXPECT_EQ(run.json()["max_score"], 100);
  }
}

}  // namespace
}  // namespace judge::e2e

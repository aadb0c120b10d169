#include "judge/e2e/harness.hpp"

namespace judge::e2e {
namespace {

using RunCommand = JudgeTest;

TEST_F(RunCommand, ScoresTheReferenceCopOnThePracticeSet) {
  const Finished run =
      judge({"run", "coprobber", project_file("solutions/coprobber/accepted/reference.cpp")});
  EXPECT_EQ(run.status, 0) << run;
  EXPECT_THAT(run.out, HasSubstr("AC  score 100 / 100"));
  EXPECT_THAT(run.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(run.err, HasSubstr("public practice set"));
}

}  // namespace
}  // namespace judge::e2e

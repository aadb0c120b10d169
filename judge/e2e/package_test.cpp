#include "judge/e2e/harness.hpp"

namespace judge::e2e {
namespace {

class PackageCommandTest : public JudgeTest {
 protected:
  PackageCommandTest() {
    fs::copy(project_file("judge/package/fixtures/guess"), path("guess"), fs::copy_options::recursive);
  }
};

TEST_F(PackageCommandTest, RunsASubmissionOnChosenTests) {
  const Finished run = judge({"run", "guess", "guess/submissions/wrong_answer/stubborn.py", "--json"});
  EXPECT_EQ(run.status, 1) << run;
  EXPECT_EQ(run.json()["tests"][1]["name"], "secret/low");
  EXPECT_EQ(run.json()["tests"][1]["message"], "1 was not found");
  EXPECT_EQ(
      judge({"run", "guess/", "guess/submissions/wrong_answer/stubborn.py", "--tests", "sample"}).status, 0);
}

TEST_F(PackageCommandTest, ABrokenJuryIsNoScore) {
  write("guess/data/secret/low.in", "none\n");
  const Finished run = judge({"run", "guess", "guess/submissions/accepted/halve.py", "--time-limit", "1"});
  EXPECT_EQ(run.status, 3) << run;
  EXPECT_THAT(run.out, HasSubstr("the output validator exited with status 1, not 42 or 43"));
}

TEST_F(PackageCommandTest, ValidatesWithThePackagesValidators) {
  EXPECT_THAT(judge({"validate", "guess"}).err, HasSubstr("there is no input validator"));
  write("guess/input_validators/range/run", "read x; [ $x -ge $1 ] && exit 42; echo too low >&2");
  write("guess/data/test_group.yaml", "input_validator_args: {range: ['2']}");
  const Finished all = judge({"validate", "guess"});
  EXPECT_EQ(all.status, 1) << all;
  EXPECT_THAT(all.out, HasSubstr("range: too low"));
  EXPECT_EQ(judge({"validate", "guess", "guess/data/sample"}).status, 0);
}

TEST_F(PackageCommandTest, RefusesWhatNeedsABuiltinProblem) {
  const Finished gen = judge({"gen", "guess", "--out", "tests"});
  EXPECT_EQ(gen.status, 2);
  EXPECT_THAT(gen.err, HasSubstr("only a built-in problem"));
  EXPECT_THAT(judge({"run", "guess/data", "a.py"}).err, HasSubstr("not a package"));
  EXPECT_THAT(judge({"run", "missing.zip", "a.py"}).err, HasSubstr("no such package"));
}

}  // namespace
}  // namespace judge::e2e

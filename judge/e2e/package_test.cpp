#include "judge/e2e/machines.hpp"
#include "judge/sandbox/test_listener.hpp"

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

TEST_F(PackageCommandTest, ChecksItsOwnSubmissionsAndReusesTheResults) {
  const Words command = {"batch", "guess", "--expect", "--out", "results"};
  const Finished first = judge(command);
  EXPECT_EQ(first.status, 0) << first;
  EXPECT_THAT(first.out, HasSubstr("4 of 4"));
  EXPECT_THAT(judge(command).err, HasSubstr("0 to judge"));

  fs::copy(path("guess/submissions/wrong_answer/stubborn.py"), path("guess/submissions/accepted"));
  const Finished misfiled = judge({"batch", "guess", "--expect", "--out", "results", "--time-limit", "1"});
  EXPECT_EQ(misfiled.status, 1);
  EXPECT_THAT(misfiled.out, HasSubstr("accepted/stubborn.py: expected only AC, got WA on test secret/low"));
}

TEST_F(PackageCommandTest, ASubmissionThatCannotRunHereStopsNoOther) {
  write("plain/data/secret/1.in", "");
  write("plain/data/secret/1.ans", "7\n");
  write("plain/submissions/accepted/seven", "#!/bin/sh\necho 7");
  write("plain/submissions/accepted/seven.zz", "#!/usr/bin/zzlang\nsay 7");
  write("plain/submissions/accepted/notes/notes.txt", "");
  write("plain/problem.yaml", "");  // so the time limit is derived from them
  const Finished batch = judge({"batch", "plain", "--expect"});
  EXPECT_EQ(batch.status, 0) << batch;
  EXPECT_THAT(batch.out, HasSubstr("1 of 1"));
  EXPECT_THAT(batch.out, HasSubstr("seven.zz: a script for zzlang, which is not installed"));
}

TEST_F(PackageCommandTest, OnlyItsOwnSubmissionsMayLinkToItsFiles) {
  for (const std::string folder : {"guess/submissions/accepted/linked", "stranger"}) {
    fs::create_directory(path(folder));
    fs::create_symlink(path("guess/submissions/accepted/halve.py"), path(folder + "/main.py"));
  }
  EXPECT_EQ(judge({"run", "guess", "guess/submissions/accepted/linked"}).status, 0);
  for (const Words& command : {Words{"run", "guess"}, {"run", "spy"}, {"stress", "spy"}}) {
    const Finished refused = judge({command[0], command[1], "stranger"});
    EXPECT_EQ(refused.status, 2) << refused;
    EXPECT_THAT(refused.err, HasSubstr("stranger/main.py: this link leads out of the submission"));
  }
}

TEST_F(PackageCommandTest, ABatchKeepsToThePackagesLanguagesAndDriver) {
  write("plain/problem.yaml", "languages: python3\nlimits: {time_limit: 5, code: 1}");
  write("plain/data/secret/1.in", "");
  write("plain/data/secret/1.ans", "7\n");
  write("plain/include/python3/__main__.py", "import seven\nprint(seven.VALUE)");
  write("class/a/seven.py", "VALUE = 7");
  write("class/b/seven.py", "VALUE = 7" + std::string(1024, ' '));
  write("class/c/seven.c", "int main(void) {}");
  const auto results = judge({"batch", "plain", "class", "--out", "results", "--json"}).json()["results"];
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[0]["verdict"], "AC");
  EXPECT_EQ(results[1]["verdict"], "CE");
  EXPECT_EQ(results[2]["message"], "this problem takes only python3");
}

TEST_F(PackageCommandTest, AScoreWithoutBoundIsShownAlone) {
  write("open/problem.yaml", "type: scoring\nvalidation: custom score\nlimits: {time_limit: 1}");
  write("open/data/secret/1.in", "");
  write("open/data/secret/1.ans", "");
  write("open/output_validators/run", R"(cat >"$3score.txt"; exit 42)");
  EXPECT_THAT(judge({"run", "open", write("many", "#!/bin/sh\necho 1234")}).out, HasSubstr("score 1234  ("));
}

TEST_F(PackageCommandTest, ABrokenJuryIsNoScore) {
  write("guess/data/secret/low.in", "none\n");
  const Finished run = judge({"run", "guess", "guess/submissions/accepted/halve.py", "--time-limit", "1"});
  EXPECT_EQ(run.status, 3) << run;
  EXPECT_THAT(run.out, HasSubstr("the output validator exited with status 1, not 42 or 43"));
}

TEST_F(PackageCommandTest, ValidatesWithThePackagesValidators) {
  EXPECT_THAT(judge({"validate", "guess"}).err, HasSubstr("there is no input validator"));
  write("guess/input_validators/range/run",
        "cat >copy; read x <copy; [ $x -ge $1 ] && exit 42; echo too low >&2");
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

class PackageTranscript : public MachineTest, public testing::WithParamInterface<std::string> {};

TEST_P(PackageTranscript, IsWholeOnEveryMachine) {
  write("ask/problem.yaml", "validation: custom interactive\nlimits: {time_limit: 5}");
  write("ask/data/secret/1.in", "6\n");
  write("ask/data/secret/1.ans", "");
  write("ask/output_validators/run", R"(cp "$1" scratch; cat scratch; read x; echo "bye $x"; exit 42)");
  write("answer", "#!/bin/sh\nread x; echo $((x + 1))");
  become(GetParam());
  if (!has_layer("Landlock") && !has_layer("private root"))
    GTEST_SKIP() << "this kernel lacks the other layer";

  const Finished run = judge_there({"run", "ask", "answer", "--out", "out", "--json", "-v"});
  ASSERT_EQ(run.status, 0) << run;
  const std::string evidence = run.json()["tests"][0]["evidence"];
  EXPECT_EQ(read_file(path("out") / evidence / "transcript.txt"), "<6\n>7\n<bye 7\n");
  const bool relayed = run.err.find("relays its text") != std::string::npos;
  EXPECT_EQ(relayed, GetParam() == "supervised" || !seccomp_listener_is_free() || !has_layer("Landlock"));
}

INSTANTIATE_TEST_SUITE_P(Package, PackageTranscript,
                         testing::Values("as_is", "ordinary_user", "no_namespaces", "no_landlock",
                                         "few_descriptors", "supervised"),
                         [](const auto& row) { return row.param; });

}  // namespace
}  // namespace judge::e2e

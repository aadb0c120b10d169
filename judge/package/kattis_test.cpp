#include <climits>

#include "judge/package/default_validator.hpp"
#include "judge/package/test_package.hpp"

namespace judge {
namespace {

using testing::HasSubstr;
using testing::Optional;

const std::string current = "problem_format_version: 2025-09\n";
// Repeats its input, but gets the numbers that `wrong` matches wrong.
std::string echoes(const std::string& wrong = "none") {
  return "read x; case $x in " + wrong + ") echo no;; *) echo $x;; esac";
}

class KattisTest : public PackageTest {
 protected:
  // Each test's input and answer is the last part of its name.
  void write_tests(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
      const std::string text = fs::path(name).filename().string() + "\n";
      write({{"data/" + name + ".in", text}, {"data/" + name + ".ans", text}});
    }
  }
  double score(const std::string& wrong) { return judge_script(echoes(wrong)).total.score; }
};

TEST(DefaultValidatorTest, ComparesAsTheFlagsSay) {
  const auto same = [](const std::vector<std::string>& flags, const char* answer, const char* output) {
    return !DefaultValidator(flags).compare(answer, output);
  };
  EXPECT_TRUE(same({}, "Yes 1\n", " yes\r\n1"));
  EXPECT_FALSE(same({}, "1.0", "1"));
  EXPECT_FALSE(same({}, "1", "1 2"));
  EXPECT_FALSE(same({"case_sensitive"}, "Yes", "yes"));
  EXPECT_FALSE(same({"space_change_sensitive"}, "1\n", "1"));
  EXPECT_TRUE(same({"float_tolerance", "1e-3"}, "0.0314 x 0", "3.14e-2 X 1e-400"));
  EXPECT_TRUE(same({"float_relative_tolerance", "0.01"}, "1000", "1009"));
  EXPECT_FALSE(same({"float_absolute_tolerance", "0.01"}, "1000", "1009"));
  for (const char* output : {"nan", "inf", "0x1", "", "1x"})
    EXPECT_FALSE(same({"float_tolerance", "9"}, "1", output)) << output;
  EXPECT_EQ(DefaultValidator({}).compare("1\n2\n", "1\n3\n"), "line 2: expected \"2\", got \"3\"");
}

TEST_F(KattisTest, PlainProblemIsAllOrNothing) {
  write({{"problem.yaml", ""}});
  write_tests({"sample/1", "secret/10", "secret/2"});
  const Result wrong = judge_script(echoes("2"));
  EXPECT_EQ(wrong.tests.at(2).name, "secret/2");
  EXPECT_EQ(wrong.verdict, Verdict::WA);
  EXPECT_EQ(wrong.total.score, 0);
  EXPECT_EQ(score("none"), 1);
  EXPECT_EQ(judge_script(echoes() + "; exit 1").verdict, Verdict::RE);
}

TEST_F(KattisTest, WindowsTextGivesTheSameResult) {
  write({{"problem.yaml", "\xEF\xBB\xBFValidator_flags: x\r\n"}});
  EXPECT_THAT(refusal(), HasSubstr("did you mean validator_flags?"));
  write({{"problem.yaml", "\xEF\xBB\xBFvalidation: Custom\r\n"},
         {"output_validators/v/run", "#!/bin/sh\r\ncmp - \"$2\" && exit 42\r\nexit 43\r\n"},
         {"data/secret/1.in",
          "\xEF\xBB\xBF"
          "5\r\n"},
         {"data/secret/1.ans",
          "\xEF\xBB\xBF"
          "6\r\n"}});
  EXPECT_EQ(judge_script("read x; echo $((x + 1))").verdict, Verdict::AC);
}

TEST_F(KattisTest, ArgumentsAndConstantsReachBothSides) {
  write({{"problem.yaml", current + "constants: {code: 42, word: {value: v, tex: t}}"},
         {"output_validator/build", "cp script run"},
         {"output_validator/script", shell(R"(read x; [ "$x $4" = "own t" ] && exit {{code}}; exit 43)")},
         {"data/secret/test_group.yaml", "args: [inherited]\noutput_validator_args: ['{{word.tex}}']"},
         {"data/secret/1.yaml", "args: [own]"}});
  write_tests({"secret/1"});
  EXPECT_EQ(judge_script("echo $1").verdict, Verdict::AC);
}

TEST_F(KattisTest, ABuildScriptRunsOnceAndMayNameItsFolder) {
  const std::string build =
      R"(head -c 8 /dev/urandom | od -An -tx8 >stamp; echo "cat '$PWD/stamp' >&2 && exit 42" >run)";
  write({{"problem.yaml", current}, {"output_validator/build", build}});
  write_tests({"secret/1"});
  const TestResult first = judge_script("").tests.at(0);
  EXPECT_EQ(first.verdict, Verdict::AC) << first.message;
  EXPECT_EQ(judge_script("").tests.at(0).message, first.message);
  write({{"output_validator/data", "new"}});
  EXPECT_NE(judge_script("").tests.at(0).message, first.message);
}

TEST_F(KattisTest, AValidatorMayUseScratchFiles) {
  write({{"problem.yaml", current}, {"output_validator/tools/compare", shell(R"(exec cmp "$1" "$2")")}});
  write_tests({"secret/1", "secret/2"});
  // Each also finds nothing left by the test before.
  for (const std::string keeps_output : {"[ -e out ] && exit 1; f=out; cat >$f", "f=$(mktemp); cat >$f",
                                         "f=pipe; mkfifo $f || exit 1; cat <&3 >$f &"}) {
    write({{"output_validator/run",
            shell("exec 3<&0; " + keeps_output + "\n./tools/compare \"$f\" \"$2\" && exit 42; exit 43")}});
    const Result result = judge_script(echoes("2"));
    EXPECT_EQ(result.tests.at(0).verdict, Verdict::AC) << keeps_output << evidence_.jury_log;
    EXPECT_EQ(result.tests.at(1).verdict, Verdict::WA) << keeps_output << evidence_.jury_log;
  }
}

TEST_F(KattisTest, AValidatorCannotChangeItsOwnFiles) {
  write({{"problem.yaml", current},
         {"output_validator/word", "kept"},
         {"output_validator/run",
          shell("cat word >&2; exec 2>/dev/null; echo changed >word; rm word; exit 42")}});
  write_tests({"secret/1", "secret/2"});
  EXPECT_EQ(judge_script("").tests.at(1).message, "kept");
}

TEST_F(KattisTest, PassesFollowOneAnother) {
  const std::string decides =
      R"(read x || exit 43; echo $x >>"$3judgemessage.txt"; [ $x -lt 3 ] && echo $x >"$3nextpass.in"; exit 42)";
  const std::string three_passes = current + "limits: {validation_passes: 3}\ntype: ";
  write_tests({"secret/0"});
  for (const std::string type : {"multi-pass", "multi-pass interactive"}) {
    write({{"problem.yaml", three_passes + type},
           {"output_validator/run", shell((type == "multi-pass" ? "" : "cat \"$1\"; ") + decides)}});
    EXPECT_EQ(judge_script("read x; echo $((x + 1))").verdict, Verdict::AC);
    EXPECT_EQ(kit::to_text(evidence_.transcript), "<0\n>1\n---\n<1\n>2\n---\n<2\n>3\n");
    EXPECT_THAT(evidence_.jury_log, HasSubstr("1\n2\n3\n"));
    EXPECT_EQ(judge_script("read x; [ $x = 0 ] && echo 1").tests.at(0).message,
              "pass 2: the program exited with status 1");
    EXPECT_THAT(judge_script("echo 0").tests.at(0).message, HasSubstr("more than 3 passes"));
  }
}

TEST_F(KattisTest, GroupsScoreAsIn202509) {
  write({{"problem.yaml", current + "type: scoring"},
         {"data/secret/a/test_group.yaml", "max_score: 20"},
         {"data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum"},
         {"data/secret/c/test_group.yaml", "max_score: 30\nscore_aggregation: min\nrequire_pass: secret/a"}});
  write_tests(
      {"sample/0", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/more/4", "secret/c/5", "secret/c/6"});
  EXPECT_EQ(score("0"), 100);
  EXPECT_EQ(score("1"), 50);
  EXPECT_EQ(score("4"), 75);
  const kit::Total total = judge_script(echoes("6")).total;
  EXPECT_EQ(total.max_score, 100);
  ASSERT_EQ(total.groups.size(), 3U);
  EXPECT_EQ(std::tie(total.groups[2].name, total.groups[2].score, total.groups[2].max_score),
            std::tuple("secret/c", 0, 30));

  options_.tests = {"secret/b/3", root() / "data/secret/c"};
  EXPECT_EQ(judge_script(echoes()).total.max_score, 55);
}

TEST_F(KattisTest, GroupsScoreAsInLegacy) {
  write({{"problem.yaml", "type: scoring"},
         {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100"},
         {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"},
         {"data/secret/a/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 40"},
         {"data/secret/b/testdata.yaml",
          "grader_flags: avg always_accept\naccept_score: 60\nreject_score: 10"}});
  write_tests({"sample/0", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4"});
  EXPECT_EQ(score("0"), 100);
  EXPECT_EQ(score("2"), 60);
  EXPECT_EQ(score("3"), 75);
  write({{"data/secret/b/testdata.yaml", "on_reject: break\ngrader_flags: always_accept\naccept_score: 30"}});
  EXPECT_EQ(score("3"), 40);
  write({{"data/secret/b/testdata.yaml", "accept_score: 31"}});
  const Result beyond = judge_script(echoes());
  EXPECT_EQ(beyond.verdict, Verdict::JE);
  EXPECT_THAT(beyond.message, HasSubstr("102, outside its range"));
}

TEST_F(KattisTest, ANonsenseScoreIsTheJurysFault) {
  write({{"problem.yaml", current + "type: scoring"},
         {"output_validator/run",
          shell(R"(while read file text; do echo "$text" >"$3$file.txt"; done; exit 42)")}});
  write_tests({"secret/1", "secret/2"});
  EXPECT_EQ(judge_script("echo score 12.5").total.score, 25);
  EXPECT_EQ(judge_script("echo score_multiplier 0.3").total.score, 30);
  for (const char* text : {"score 51", "score -1", "score nan", "score 1 2", "score", "score_multiplier 1.1",
                           "score 1; echo score_multiplier 1"}) {
    EXPECT_EQ(judge_script("echo " + std::string(text)).verdict, Verdict::JE) << text;
  }
}

TEST_F(KattisTest, IncludedFilesDriveTheSubmission) {
  write({{"problem.yaml", ""},
         {"include/c/grader.c", "#include <stdio.h>\nint f(void);\nint main(void) { printf(\"%d\", f()); }"},
         {"include/python3/main.py", "import mine\nprint(mine.f())"},
         {"submissions/accepted/grader.c", "int f(void) { return 1; }"},
         {"submissions/accepted/mine.py", "def f(): return 1"}});
  write_tests({"secret/1"});
  for (const fs::path& path : open()->own_submissions())
    EXPECT_EQ(judge_file(path).verdict, Verdict::AC) << path;
}

TEST_F(KattisTest, ASubmissionStartsAtItsStatedEntryPoint) {
  write({{"problem.yaml", current},
         {"submissions/submissions.yaml", "accepted/*: {entrypoint: right.py}"},
         {"submissions/accepted/right.py", "print(1)"},
         {"submissions/accepted/two/main.py", "print(2)"},
         {"submissions/accepted/two/right.py", "print(1)"}});
  write_tests({"secret/1"});
  for (const char* name : {"right.py", "two"})
    EXPECT_EQ(judge_file(root() / "submissions/accepted" / name).verdict, Verdict::AC) << name;

  const auto equipped = [&](const std::string& entry_point) {
    write({{"submissions/submissions.yaml", "accepted/java: {entrypoint: " + entry_point + "}"},
           {"submissions/accepted/java/Main.java", ""},
           {"submissions/accepted/java/a/Right.java", ""}});
    Source source = read_source(root() / "submissions/accepted/java", toolchain_->languages());
    open()->equip(source);
    return source;
  };
  EXPECT_EQ(equipped("a.Right").files.front().name, "a/Right.java");
  EXPECT_THAT(equipped("Gone").objection, HasSubstr("is none of its files"));
}

TEST_F(KattisTest, ACompilerGetsAtLeastWhatThePackageGuarantees) {
  write({{"a.c", ""}});
  write_tests({"secret/1"});
  const auto allowance = [&](const std::string& limits) {
    write({{"problem.yaml", "limits: {" + limits + "}"}});
    Source source = read_source(root() / "a.c", toolchain_->languages());
    const std::unique_ptr<Task> task = open();
    task->equip(source);
    return std::pair(source.language->compile_seconds, source.language->compile_mib);
  };
  EXPECT_EQ(allowance("compilation_time: 90, compilation_memory: 4096"), std::pair(90.0, 4096L));
  EXPECT_EQ(allowance("compilation_time: 1, compilation_memory: 1"), allowance(""));
}

TEST_F(KattisTest, TheTimeLimitIsDerivedFromAcceptedSubmissions) {
  options_.cpu_seconds.reset();
  write({{"problem.yaml", current + "limits: {time_resolution: 2.5}"},
         {"submissions/time_limit_exceeded/spin", shell("while :; do :; done")}});
  write_tests({"secret/1"});
  EXPECT_THAT(refusal(), HasSubstr("no limits.time_limit"));
  write({{"submissions/accepted/echo", shell(echoes())}});
  EXPECT_EQ(open()->limits().cpu_seconds, 2.5);
  write({{".timelimit", "7\n"}});
  EXPECT_EQ(open()->limits().cpu_seconds, 7);
}

TEST_F(KattisTest, ExpectationsComeFromFoldersRulesAndTags) {
  write({{"problem.yaml", current + "type: scoring"},
         {"submissions/submissions.yaml",
          "rejected/{a, b}*:\n  score: [40, 60]\n  secret/1: {permitted: [AC]}"}});
  write_tests({"secret/1", "secret/2"});
  const auto miss = [&](const std::string& name, const std::string& script) {
    const fs::path path = root() / "submissions" / name;
    write_file(path, shell(script));
    return open()->check_expectation(path, judge_file(path));
  };
  EXPECT_EQ(miss("accepted/a", echoes()), std::nullopt);
  EXPECT_THAT(miss("accepted/a", echoes("2")),
              Optional(HasSubstr("expected only AC, got WA on test secret/2")));
  EXPECT_THAT(miss("wrong_answer/a", echoes()), Optional(HasSubstr("expected WA on some test")));
  EXPECT_THAT(miss("wrong_answer/a", "read x; exit $((x - 1))"), Optional(HasSubstr("got RE")));
  EXPECT_EQ(miss("rejected/b1", echoes("2")), std::nullopt);
  EXPECT_THAT(miss("rejected/b1", echoes("1")), Optional(HasSubstr("on test secret/1")));
  EXPECT_THAT(miss("rejected/b1", echoes("*")), Optional(HasSubstr("score of 40..60, got 0")));
  EXPECT_EQ(miss("rejected/c", echoes("*")), std::nullopt);
  EXPECT_EQ(miss("partially_accepted/a", echoes("1")), std::nullopt);
  EXPECT_THAT(miss("partially_accepted/a", echoes()), Optional(HasSubstr("part of the score")));
  EXPECT_EQ(miss("other/a", "exit 1 # @EXPECTED_RESULTS@: RUN-ERROR"), std::nullopt);
  EXPECT_THAT(miss("accepted/a", echoes() + " # @EXPECTED_SCORE@: 99"), Optional(HasSubstr("score of 99")));
}

TEST_F(KattisTest, AMissNamesItsOwnCause) {
  write({{"problem.yaml", current},
         {"submissions/accepted/a", shell(echoes())},
         {"submissions/submissions.yaml", "accepted: {permitted: [XX]}"}});
  write_tests({"secret/1"});
  const fs::path path = root() / "submissions/accepted/a";
  const Result judged = judge_file(path);
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_THAT(open()->check_expectation(path, judged), Optional(HasSubstr("unknown value")));

  write({{"submissions/submissions.yaml", "accepted: {language: go}"}});
  EXPECT_THAT(open()->check_expectation(path, judged), Optional(HasSubstr("a language other than")));
  EXPECT_THAT(open()->check_expectation(path, {.verdict = Verdict::JE}), Optional(HasSubstr("(JE)")));
}

TEST_F(KattisTest, AnExpectedMessageMayStandOnAnyLine) {
  write({{"problem.yaml", current},
         {"output_validator/run", shell(R"(cat >"$3judgemessage.txt"; exit 43)")},
         {"submissions/submissions.yaml", "wrong_answer: {message: too high}"}});
  write_tests({"secret/1"});
  const fs::path path = root() / "submissions/wrong_answer/a";
  write_file(path, shell("echo far too high; echo bye"));
  EXPECT_EQ(open()->check_expectation(path, judge_file(path)), std::nullopt);
  write_file(path, shell("echo too low"));
  EXPECT_THAT(open()->check_expectation(path, judge_file(path)), Optional(HasSubstr("too high")));
}

TEST_F(KattisTest, WhatIsNotSupportedIsRefusedByName) {
  const std::vector<std::pair<Files, std::string>> cases = {
      {{{"problem.yaml", current + "type: submit-answer"}},
       "line 2: type: judge does not support submit-answer"},
      {{{"problem.yaml", "problem_format_version: 2031-01"}}, "unknown value \"2031-01\""},
      {{{"problem.yaml", "allow_file_writing: true"}}, "write files"},
      {{{"problem.yaml", "grading: {objective: min}"}}, "better when lower"},
      {{{"problem.yaml", "limits:\n  memory: 2G"}}, "line 2: memory: expected a number"},
      {{{"problem.yaml", "type: scoring\rtype: pass-fail"}}, "given twice"},
      {{{"problem.yaml", "name:\u00a0a\ntype: scoring\n"}}, "no-break space"},
      {{{"problem.yaml", "limits: &a {a: *a}"}}, "unfolds to too much"},
      {{{"problem.yaml", "validation: custom interactive"}}, "needs an output validator"},
      {{{"problem.yaml", "validator_flags: float_tolerance"}}, "needs a number"},
      {{{"data/secret/test_group.yaml", "max_score: 5"}}, "needs `type: scoring`"},
      {{{"data/testdata.yaml", "grading: custom"}}, "custom graders"},
      {{{"data/secret/testdata.yaml", "scoring: {score: 5}"}}, "draft's scoring keys"},
      {{{"data/secret/1.files/a", ""}, {"problem.yaml", current}}, ".files"},
      {{{"data/secret/2.in", ""}}, "2.in: this test has no .ans file"},
      {{{"static_validator/a.py", ""}}, "static validators"},
      {{{"output_validators/a.py", ""}, {"output_validators/b.py", ""}}, "more than one output validator"},
      {{{"output_validator/build", "echo broken; exit 1"}}, "exited with status 1:\nbroken"},
  };
  for (const auto& [files, message] : cases) {
    fs::remove_all(root());
    write({{"problem.yaml", ""}});
    write_tests({"secret/1"});
    write(files);
    EXPECT_THAT(refusal(), HasSubstr(message));
  }
}

TEST_F(KattisTest, LinksStayInsideThePackage) {
  write({{"problem.yaml", ""}, {"data/secret/2.ans", "1\n"}});
  write_tests({"secret/1"});
  fs::create_symlink("1.in", root() / "data/secret/2.in");
  EXPECT_EQ(score("none"), 1);
  fs::create_symlink(temp_.path() / "contestant", root() / "data/secret/3.in");
  EXPECT_THAT(refusal(), HasSubstr("3.in: this link leads out of the package"));
}

// Its real path is past PATH_MAX, so it can be reached only through the link to its folder.
TEST_F(KattisTest, ALinkCannotHideBehindALongPath) {
  write({{"problem.yaml", ""}});
  write_tests({"secret/1"});
  write_file(temp_.path() / "private", "1\n");
  fs::path deep = root() / "statement";
  while (deep.native().size() < PATH_MAX - 150) deep /= std::string(100, 'd');
  fs::create_directories(deep);
  fs::create_symlink(deep, root() / "data/secret/more");
  const std::string stem = root() / "data/secret/more" / std::string(200, 't');
  for (const char* ending : {".in", ".ans"}) fs::create_symlink(temp_.path() / "private", stem + ending);
  EXPECT_THAT(refusal(), HasSubstr("this link leads out"));
}

TEST_F(KattisTest, ALinkMayLeadOutWhereItIsNotFollowed) {
  write({{"problem.yaml", ""}, {"input_validators/v/main.c", ""}, {"generators/more/2.ans", ""}});
  write_tests({"secret/1"});
  write_file(temp_.path() / "shared", "private\n");
  for (const char* link : {"input_validators/v/shared.h", "generators/more/2.in"})
    fs::create_symlink(temp_.path() / "shared", root() / link);
  EXPECT_EQ(score("none"), 1);
  EXPECT_THAT([&] { validate_package(root(), {}, *toolchain_, 1); },
              testing::ThrowsMessage<kit::InputError>(HasSubstr("shared.h: this link leads out")));
  fs::create_symlink("../../generators/more", root() / "data/secret/more");
  EXPECT_THAT(refusal(), HasSubstr("more/2.in: this link leads out"));
}

}  // namespace
}  // namespace judge

#include "judge/e2e/samples.hpp"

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

TEST_F(RunCommand, PrintsTheDocumentedJson) {
  const std::string source = project_file("solutions/coprobber/partially_accepted/start_only.cpp");
  const Finished run = judge({"run", "coprobber", source, "--json"});
  EXPECT_EQ(run.status, 1);
  const auto result = run.json();
  EXPECT_EQ(result["format"], 1);
  EXPECT_EQ(result["problem"], "coprobber");
  EXPECT_EQ(result["submission"], source);
  EXPECT_EQ(result["verdict"], "PARTIAL");
  EXPECT_EQ(result["score"], 21);
  EXPECT_EQ(result["max_score"], 100);
  EXPECT_EQ(result["groups"][3], nlohmann::json({{"name", "4"}, {"score", 12}, {"max_score", 40}}));
  for (const char* field :
       {"name", "verdict", "score", "message", "cpu_seconds", "wall_seconds", "memory_kib", "stats"}) {
    EXPECT_TRUE(result["tests"][0].contains(field)) << field;
  }
}

TEST_F(RunCommand, KeepsWhatADecoderNeedsToBeDebuggedByHand) {
  const std::string source = project_file("solutions/spy/accepted/simple.cpp");
  ASSERT_EQ(judge({"gen", "spy", "--out", "tests", "--set", "count=1", "--set", "m=3000"}).status, 0);
  const Finished run = judge({"run", "spy", source, "--tests", "tests", "--out", "out", "--json"});
  ASSERT_EQ(run.status, 0) << run;
  const fs::path kept = fs::path("out") / run.json()["tests"][0]["evidence"].get<std::string>();
  EXPECT_THAT(read(kept / "transcript.txt"),
              testing::AllOf(testing::StartsWith("<1\n<32 8 3000\n"), HasSubstr("\n---\n<2\n")));

  ASSERT_EQ(execute({"g++", "-std=c++20", source, "-o", "spy"}).status, 0);
  const std::string message = execute({"./spy"}, read(kept / "run2.in")).out;
  EXPECT_THAT(read("tests/01.in"), HasSubstr("3000\n" + message.substr(0, 3000) + "\n"));
}

TEST_F(RunCommand, ReplacesAnEarlierRunButNeverABatch) {
  write("cop.c", gives_up_in_c);
  for (const int corners : {5, 6}) {
    write("map.in", cycle_map(corners));
    EXPECT_THAT(judge({"run", "coprobber", "cop.c", "--tests", "map.in", "--out", "out"}).err,
                HasSubstr("out/evidence/run\n"));
  }
  EXPECT_EQ(files_below(path("out/evidence")).size(), 1U);
  ASSERT_EQ(judge({"batch", "coprobber", "cop.c", "--tests", "map.in", "--out", "out"}).status, 0);
  EXPECT_THAT(judge({"run", "coprobber", "cop.c", "--out", "out"}).err,
              HasSubstr("holds the ranking of a batch"));
}

TEST_F(RunCommand, UsesColourOnlyOnATerminalWithoutNoColor) {
  write("map.in", cycle_map(5));
  const std::string command =
      program() + " run coprobber " + write("cop.c", gives_up_in_c) + " --tests map.in";
  environment["NO_COLOR"] = "";
  EXPECT_THAT(execute({"script", "-qec", command, "/dev/null"}).out, HasSubstr("\x1b[1;32mAC"));
  environment["NO_COLOR"] = "1";
  EXPECT_THAT(execute({"script", "-qec", command, "/dev/null"}).out,
              testing::AllOf(HasSubstr("AC  score"), Not(HasSubstr("\x1b"))));
}

TEST_F(RunCommand, MeasuresATestNearItsLimitAgainAlone) {
  write("maps/1.in", cycle_map(5));
  write("maps/2.in", cycle_map(6));
  write("near.c",
        "#include <time.h>\n#include <stdio.h>\nint main(void) { while (clock() < 0.47 * CLOCKS_PER_SEC) {} "
        "puts(\"-1\"); }");
  const Words words = {"run", "coprobber", "near.c", "--tests", "maps", "--time-limit", "0.5", "-v", "-j"};
  for (const std::string jobs : {"1", "2"}) {
    Words with_jobs = words;
    with_jobs.push_back(jobs);
    EXPECT_EQ(judge(with_jobs).err.find("again alone") != std::string::npos, jobs == "2");
  }
}

TEST_F(RunCommand, NamesWhatIsWrongWithACommand) {
  write("cop.c", gives_up_in_c);
  write("notes.docx", "PK");
  write("bad.in", "3\n0 1 1\n1 0 1\n1 x 0\n");
  fs::create_directory(path("empty"));
  const std::vector<std::pair<Words, std::string>> cases = {
      {{"rnu"}, "unknown command \"rnu\"; did you mean run?"},
      {{"run", "spi", "cop.c"}, "unknown problem \"spi\"; did you mean spy?"},
      {{"run", "spy", "cop.c", "--jsno"}, "unknown option \"--jsno\"; did you mean --json?"},
      {{"run", "spy", "cop.c", "--set", "q=1"}, "unknown setting \"q\""},
      {{"run", "spy", "cop.c", "--set", "n=1"}, "setting n must be an integer from 2 to 1000"},
      {{"run", "spy", "cop.c", "--lang", "cobol"}, "unknown language \"cobol\""},
      {{"run", "spy", "cop.c", "--time-limit", "nan"}, "--time-limit must be a number"},
      {{"run", "spy", "cop.c", "-j0"}, "--jobs must be a whole number"},
      {{"run", "spy", "cop.c", "--seed", ""}, "--seed"},
      {{"run", "spy", "cop.c", "--seed", "1", "--tests", "bad.in"}, "--tests and --seed"},
      {{"run", "spy"}, "usage: judge run PROBLEM SUBMISSION"},
      {{"run", "spy", "absent.cpp"}, "absent.cpp: No such file"},
      {{"run", "spy", "notes.docx"}, "notes.docx: not an executable"},
      {{"run", "spy", "/dev/zero", "--lang", "c"}, "larger than the limit"},
      {{"run", "spy", "cop.c", "--tests", "empty"}, "empty: holds no test files"},
      {{"run", "spy", "cop.c", "--tests", "absent.in"}, "absent.in: No such file"},
      {{"run", "coprobber", "cop.c", "--tests", "bad.in"}, "bad.in: line 4: "},
      {{"run", "spy", "cop.c", "--tests", "/proc/sys/kernel/random/uuid"},
       "uuid: changed while the judge ran"},
      {{"gen", "spy"}, "gen needs --out DIR"},
      {{"gen", "spy", "--out", "cop.c"}, "cop.c: cannot make this folder"},
  };
  for (const auto& [words, message] : cases) {
    const Finished refused = judge(words);
    EXPECT_EQ(refused.status, 2) << refused;
    EXPECT_THAT(refused.err, HasSubstr(message));
    EXPECT_EQ(refused.out, "");
  }
}

TEST_F(RunCommand, EveryCommandHasHelpWithAnExample) {
  for (const std::string command :
       {"run", "batch", "gen", "validate", "stress", "report", "play", "export", "doctor"}) {
    EXPECT_THAT(judge({"--help"}).out, HasSubstr("\n  " + command + " "));
    const Finished help = judge({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Examples:\n  judge " + command));
  }
}

}  // namespace
}  // namespace judge::e2e

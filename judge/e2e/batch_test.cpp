#include "judge/e2e/batch_contest.hpp"

namespace judge::e2e {
namespace {

using testing::ContainsRegex;

class Batch : public ContestTest {
 protected:
  Names with_evidence(const nlohmann::json& result) const {
    Names names;
    for (const auto& test : result.at("tests")) {
      if (!test.contains("evidence")) continue;
      EXPECT_THAT(read(fs::path("out") / test["evidence"].get<std::string>() / "transcript.txt"),
                  HasSubstr("<"));
      names.insert(test.at("name").get<std::string>());
    }
    return names;
  }
};

TEST_F(Batch, RanksAMixedFolderAndReportsItAgain) {
  write("subs/=1+1.c", catcher);
  write("subs/dee/typo.c", "int main( {");
  write("subs/dee/notes.txt", "hello");
  write("subs/eve.py", "print(-1)\n");
  const Finished finished = execute(batch_command({}, "subs/out"));
  ASSERT_EQ(finished.status, 0) << finished;
  EXPECT_THAT(finished.out, ContainsRegex("\n +1  =1\\+1.c +c +AC +86/86 +16 +30 +40 .* s .* MiB"
                                          "\n +1  ada/cop.c +c +AC .*"
                                          "\n +3  bob.c +c +PARTIAL +21/86 +0 +9 +12 .*"
                                          "\n +4  cy.c +c +WA +0/86 .*"
                                          "\n +4  dee/typo.c +c +CE +0/86 .*"
                                          "\n +4  eve.py +python +WA .*"
                                          "\n\nSkipped:\n  dee/notes.txt: not a source[^\n]*\n$"));
  EXPECT_THAT(finished.err, HasSubstr("6 submissions (5 distinct)"));
  EXPECT_THAT(finished.err, HasSubstr("[5/5] "));

  EXPECT_EQ(execute(batch_command({}, "subs/out")).out, finished.out);
  fs::rename(path("subs/out"), path("moved"));
  fs::remove_all(path("subs"));
  EXPECT_EQ(judge({"report", "moved"}).out, finished.out);
  EXPECT_EQ(judge({"report", "moved", "--json"}).json()["skipped"][0]["path"], "dee/notes.txt");
  ASSERT_EQ(judge({"report", "moved", "--csv", "ranking.csv"}).status, 0);
  EXPECT_THAT(read("ranking.csv"), HasSubstr("\r\n1,'=1+1.c,c,AC,86,86,16,30,40,"));
}

TEST_F(Batch, AnEditRedoesExactlyWhatItAffects) {
  nlohmann::json last = batch();
  const auto rerun = [&](const Words& more = {}) {
    const nlohmann::json before = std::exchange(last, batch(more));
    return judged_again(before, last);
  };
  EXPECT_EQ(rerun(), Names());

  write("subs/cy.c", catcher + "// mended\n");
  EXPECT_EQ(rerun(), (Names{"cy.c edge", "cy.c ring", "cy.c triangle"}));
  EXPECT_EQ(last["cy.c"]["score"], 86);

  write("tests/edge.in", "2\n0 1\n1 0\n1\n");
  EXPECT_EQ(rerun(), (Names{"ada/cop.c edge", "bob.c edge", "cy.c edge"}));
  EXPECT_EQ(rerun(), Names());

  fs::remove(path("tests/triangle.in"));
  fs::remove(path("subs/cy.c"));
  EXPECT_EQ(rerun(), Names());
  EXPECT_EQ(last.size(), 2);
  EXPECT_EQ(last["bob.c"]["tests"].size(), 2);

  EXPECT_EQ(rerun({"--time-limit", "2"}).size(), 4);
  EXPECT_EQ(rerun({"--memory-limit", "100"}).size(), 4);
  EXPECT_EQ(rerun({"--no-sandbox"}).size(), 4);
}

TEST_F(Batch, ACompileErrorIsReusedNamesNoAuthorAndFollowsTheTests) {
  write("subs/dee.c", "int main( {");
  write("subs/twin.c", "int main( {");
  EXPECT_THAT(batch()["twin.c"]["message"], testing::AllOf(HasSubstr("error"), Not(HasSubstr("dee"))));
  EXPECT_THAT(execute(batch_command()).err, HasSubstr(" 0 to judge"));
  fs::remove(path("tests/edge.in"));
  EXPECT_EQ(batch()["dee.c"]["max_score"], 70);
}

TEST_F(Batch, KeepsTheTranscriptsAskedFor) {
  EXPECT_EQ(with_evidence(batch({"--keep", "none"})["bob.c"]), Names());
  nlohmann::json results = batch({"-j", "8"});
  EXPECT_EQ(with_evidence(results["ada/cop.c"]), Names{"edge"});
  EXPECT_EQ(with_evidence(results["bob.c"]), (Names{"edge", "ring", "triangle"}));

  // The example now fails, so another passing test takes its place.
  write("tests/edge.in", "4\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\n");
  EXPECT_EQ(with_evidence(batch()["ada/cop.c"]), (Names{"edge", "ring"}));
  EXPECT_EQ(with_evidence(batch({"--keep", "all"})["ada/cop.c"]), (Names{"edge", "ring", "triangle"}));
  EXPECT_EQ(files_below(path("out/evidence")).size(), 9);
}

TEST_F(Batch, AMissingCompilerIsAJudgeErrorForItsSubmissionsOnly) {
  environment["XDG_CONFIG_HOME"] = path("config");
  write("config/judge/languages.yaml",
        "odd: {like: c, endings: [.odd], tool: no-such-cc, package: odd-cc}\n");
  write("subs/dee.odd", catcher);
  const nlohmann::json before = batch({}, "out", 3);
  EXPECT_EQ(before["dee.odd"]["verdict"], "JE");
  EXPECT_EQ(before["dee.odd"]["score"], nullptr);
  EXPECT_EQ(before["ada/cop.c"]["score"], 86);
  const Finished again = execute(batch_command());
  EXPECT_THAT(again.err, HasSubstr("3 already judged, 1 to judge"));
  EXPECT_THAT(again.out, ContainsRegex("dee.odd: .*odd-cc"));

  write("config/judge/languages.yaml", "odd: {like: c, endings: [.odd]}\n");
  EXPECT_EQ(judged_again(before, batch()), (Names{"dee.odd edge", "dee.odd ring", "dee.odd triangle"}));
}

TEST_F(Batch, ATestThatEndedInAJudgeErrorIsJudgedAgain) {
  const nlohmann::json before = batch();
  for (const fs::path& file : files_below(path("out/results"))) {
    std::string text = read_file(file);
    const std::string passed = R"("name":"ring","verdict":"AC")";
    write_file(file, text.replace(text.find(passed) + passed.size() - 3, 2, "JE"));
  }
  EXPECT_EQ(by_submission(judge({"report", "out", "--json"}))["bob.c"]["score"], nullptr);
  EXPECT_EQ(judged_again(before, batch()), (Names{"ada/cop.c ring", "bob.c ring", "cy.c ring"}));
}

TEST_F(Batch, AMalformedTestStopsItBeforeAnythingChanges) {
  const std::string table = execute(batch_command()).out;
  write("subs/new.c", catcher + "// new\n");
  write("tests/zzz.in", "2\n0 1\n1 7\n");
  const Finished finished = execute(batch_command());
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("zzz.in: line 3"));
  EXPECT_EQ(files_below(path("out/results")).size(), 3);
  EXPECT_EQ(judge({"report", "out"}).out, table);
}

TEST_F(Batch, RefusesAWrongCommandWithoutWritingAnything) {
  write("stray/notes.txt", "");
  const std::vector<std::pair<Words, std::string>> cases = {
      {{"coprobber", "subs"}, "--out"},
      {{"coprobber", "--out", "out"}, "name the submissions"},
      {{"coprober", "subs", "--out", "out"}, "did you mean coprobber"},
      {{"coprobber", "nowhere", "--out", "out"}, "nowhere: No such file"},
      {{"coprobber", "stray", "--out", "out"}, "notes.txt: not a source"},
      {{"coprobber", "subs", "--out", "tests"}, "holds other files"},
      {{"coprobber", "subs", "--out", "subs"}, "holds other files"},
      {{"coprobber", "subs", "--out", "out", "--shard", "0/2"}, "from 1 to N"},
      {{"coprobber", "subs", "--out", "out", "--shard", "2"}, "from 1 to N"},
      {{"coprobber", "subs", "--out", "out", "--shard", "1/2", "--slurm", "2"}, "leave out --shard"},
      {{"coprobber", "subs", "--out", "out", "--keep", "al"}, "did you mean all"}};
  for (auto [words, message] : cases) {
    words.insert(words.begin(), "batch");
    const Finished finished = judge(words);
    EXPECT_EQ(finished.status, 2) << finished;
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_FALSE(fs::exists(path("out"))) << message;
  }
  EXPECT_EQ(judge({"report", "subs"}).status, 2);
}

TEST_F(Batch, ExpectChecksVerdictsAndScores) {
  fs::remove_all(path("subs"));
  write("subs/accepted/good.c", catcher + "// @EXPECTED_SCORE@: 86\n");
  write("subs/accepted/tagged.c", cop("-1", "R") + "// @EXPECTED_RESULTS@: WRONG-ANSWER\n");
  EXPECT_EQ(execute(batch_command({"--expect"})).status, 0);

  fs::create_directory(path("subs/wrong_answer"));
  fs::copy(path("subs/accepted/good.c"), path("subs/wrong_answer/twin.c"));
  const Finished finished = judge({"batch", "coprobber", "subs", "--expect", "--tests", "tests"});
  EXPECT_EQ(finished.status, 1) << finished;
  EXPECT_THAT(finished.out, HasSubstr("2 of 3 submissions.\n  wrong_answer/twin.c: expected WA, got AC\n"));
  EXPECT_EQ(batch({"--expect"}, "out", 1).size(), 3);
}

}  // namespace
}  // namespace judge::e2e

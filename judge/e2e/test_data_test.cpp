// gen, validate and stress.
#include "judge/e2e/samples.hpp"

namespace judge::e2e {
namespace {

using TestData = JudgeTest;

TEST_F(TestData, ThePracticeSetsMatchTheirChecksums) {
  for (const std::string problem : {"spy", "coprobber"}) {
    const Finished made = judge({"gen", problem, "--seed", "practice", "--out", problem, "--json"});
    const auto checksums = made.json()["sha256"];
    std::string listing;
    for (const auto& [name, checksum] : checksums.items())
      listing += checksum.get<std::string>() + "  " + name + "\n";
    EXPECT_EQ(listing, read_file(project_file("testdata/" + problem + "/practice.sha256")));
    EXPECT_EQ(execute({"env", "-C", problem, "sha256sum", "--check", "--quiet"}, listing).status, 0);
    const Finished checked = judge({"validate", problem, problem, project_file("testdata/" + problem)});
    EXPECT_EQ(checked.status, 0) << checked;
  }
}

TEST_F(TestData, OneSeedGivesTheSameTestsInEveryCommand) {
  const std::string spy = project_file("solutions/spy/accepted/simple.cpp");
  const std::string seed = judge({"gen", "spy", "--out", "all", "--set", "m=2000", "--json"}).json()["seed"];
  EXPECT_EQ(seed.size(), 64U);
  EXPECT_NE(judge({"gen", "spy", "--out", "other", "--set", "m=2000", "--json"}).json()["seed"], seed);
  judge({"gen", "spy", "--out", "few", "--seed", seed, "--set", "m=2000", "--set", "count=2"});
  EXPECT_EQ(read("few/02.in"), read("all/02.in"));
  EXPECT_NE(read("all/01.in"), read("all/02.in"));

  const auto transcript = [&](const std::string& option, const std::string& value, const std::string& out) {
    const Finished run = judge({"run", "spy", spy, option, value, "--set", "m=2000", "--out", out, "--json"});
    return read(fs::path(out) / run.json()["tests"][1]["evidence"].get<std::string>() / "transcript.txt");
  };
  EXPECT_EQ(transcript("--seed", seed, "a"), transcript("--tests", "few", "b"));
}

TEST_F(TestData, GenOverwritesNothingUnasked) {
  write("set/notes.txt", "mine");
  ASSERT_EQ(judge({"gen", "spy", "--out", "set", "--seed", "a"}).status, 0);
  EXPECT_EQ(judge({"gen", "spy", "--out", "set", "--seed", "a"}).status, 0);
  const std::string first = read("set/01.in");
  const Finished refused = judge({"gen", "spy", "--out", "set", "--seed", "b"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("01.in is in the way"));
  EXPECT_EQ(read("set/01.in"), first);

  ASSERT_EQ(judge({"gen", "spy", "--out", "set", "--seed", "b", "--set", "count=1", "--force"}).status, 0);
  EXPECT_NE(read("set/01.in"), first);
  EXPECT_EQ(execute({"ls", "-A", "set"}).out, "01.in\nmanifest.json\nnotes.txt\n");
}

TEST_F(TestData, ValidateReportsEachFileByLine) {
  write("tests/1.in", "4 2 3\n101\n");
  write("tests/2.in", "4 2 3\n\n1021\n");
  write("tests/10.in", "4 2 3\n10\n");
  const Finished checked = judge({"validate", "spy", "tests"});
  EXPECT_EQ(checked.status, 1);
  EXPECT_EQ(checked.out,
            "tests/1.in: ok; n = 4, k = 2, m = 3\n"
            "tests/2.in: line 3: character 3 of the message is \"2\", not 0 or 1\n"
            "tests/10.in: line 2: the message has 2 bits, but m is 3\n"
            "1 of 3 files are valid\n");
}

class Stressing : public JudgeTest, public testing::WithParamInterface<std::string> {};

TEST_P(Stressing, SavesASmallTestThatRunFailsOn) {
  const std::string problem = GetParam().substr(0, GetParam().find('/'));
  const std::string source = project_file("solutions/" + GetParam());
  const Finished hunt =
      judge({"stress", problem, source, "--seed", "fixed", "--seconds", "100", "--out", "found", "--json"});
  ASSERT_EQ(hunt.status, 1) << hunt;
  const std::string file = hunt.json()["file"];
  EXPECT_LT(read(file).size(), 1000U);
  EXPECT_EQ(judge({"run", problem, source, "--tests", file, "--json"}).json()["verdict"],
            hunt.json()["verdict"]);
}

INSTANTIATE_TEST_SUITE_P(Wrong, Stressing,
                         testing::Values("coprobber/partially_accepted/no_progress.cpp",
                                         "coprobber/partially_accepted/shortest_path.cpp",
                                         "coprobber/wrong_answer/cop_cannot_wait.cpp",
                                         "coprobber/wrong_answer/robber_may_wait.cpp",
                                         "spy/wrong_answer/off_by_one_decoder.cpp"),
                         [](const auto& row) { return as_test_name(row.param); });

TEST_F(TestData, StressFindsNothingInARightSolution) {
  const Finished hunt = judge(
      {"stress", "coprobber", project_file("solutions/coprobber/accepted/reference.cpp"), "--seconds", "1"});
  EXPECT_EQ(hunt.status, 0);
  EXPECT_THAT(hunt.out, HasSubstr("No failure found"));
}

}  // namespace
}  // namespace judge::e2e

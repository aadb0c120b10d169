#include "judge/batch/results_folder.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

class ResultsFolderTest : public testing::Test {
 protected:
  static TestResult passed(const std::string& name, const std::string& key) {
    TestResult test;
    test.verdict = Verdict::AC;
    test.name = name;
    test.key = key;
    return test;
  }

  bool is_private(const fs::path& file) const {
    return (fs::status(path / file).permissions() & fs::perms::others_all) == fs::perms::none;
  }

  TempFolder temp;
  fs::path path = temp.path() / "out";
  ResultsFolder folder = ResultsFolder::create(path);
  Manifest manifest{.problem = "p", .tests = {{"01", "k1"}}, .entries = {{"ada.cpp", "key"}}};
};

TEST_F(ResultsFolderTest, RefusesAFolderOfOtherFilesOrOfAnotherFormat) {
  EXPECT_THROW(ResultsFolder::create(temp.path()), kit::InputError);
  EXPECT_THROW(ResultsFolder::open(temp.path()), kit::InputError);
  EXPECT_THROW(ResultsFolder::create(path / "judge-results.txt"), kit::InputError);
  write_file(path / "judge-results.txt", "judge results, format 2\n");
  EXPECT_THROW(ResultsFolder::create(path), kit::InputError);
}

TEST_F(ResultsFolderTest, JudgesThatStartTogetherAgreeOnOneSeed) {
  for (int round = 0; round < 10; ++round) {
    std::vector<std::string> seeds(4);
    std::vector<std::jthread> judges;
    judges.reserve(seeds.size());
    for (std::string& seed : seeds) {
      judges.emplace_back(
          [&] { seed = ResultsFolder::create(temp.path() / std::to_string(round)).drawn_seed(); });
    }
    judges.clear();
    EXPECT_THAT(seeds, testing::Each(testing::AllOf(seeds[0], testing::SizeIs(64))));
    EXPECT_NE(seeds[0], folder.drawn_seed());
  }
}

TEST_F(ResultsFolderTest, SeedsArePrivateAndAGivenOneDoesNotReplaceTheDrawnOne) {
  const std::string drawn = folder.drawn_seed();
  for (const std::string& seed : {drawn, std::string("hunter2"), std::string()}) {
    manifest.seed = seed;
    folder.save(manifest);
    EXPECT_EQ(folder.manifest().seed, seed);
    EXPECT_THAT(read_file(path / "manifest.json"), testing::Not(testing::ContainsRegex(drawn + "|hunter2")));
  }
  EXPECT_EQ(folder.drawn_seed(), drawn);
  EXPECT_TRUE(is_private("secret/seed.txt"));
  EXPECT_TRUE(is_private("given-seed.txt"));
}

TEST_F(ResultsFolderTest, AResultCountsOnlyForItsOwnTests) {
  folder.save("key", {.submission = "twin.cpp", .verdict = Verdict::AC, .tests = {passed("01", "k1")}});
  EXPECT_EQ(folder.load(manifest, manifest.entries[0]).value().submission, "ada.cpp");
  manifest.tests[0].key = "edited";
  EXPECT_FALSE(folder.load(manifest, manifest.entries[0]));
}

TEST_F(ResultsFolderTest, ADamagedResultCountsAsMissing) {
  folder.save("key", {.verdict = Verdict::AC, .tests = {passed("01", "k1")}});
  const std::string whole = read_file(path / "results/key.json");
  for (std::size_t size = 0; size + 2 < whole.size(); ++size) {
    write_file(path / "results/key.json", whole.substr(0, size) + "}\n");
    EXPECT_EQ(folder.stored("key").has_value(), false) << size;
  }
}

TEST_F(ResultsFolderTest, ASealHoldsOnlyForTheSameWordsAndBytes) {
  folder.store("key", "set", {.submission = "ada"}, "word");
  EXPECT_TRUE(folder.is_sealed("key", "set", "word"));
  EXPECT_FALSE(folder.is_sealed("key", "set", "other"));
  EXPECT_FALSE(folder.is_sealed("key", "other", "word"));
  std::string text = read_file(path / "results/key.json");
  write_file(path / "results/key.json", text.replace(text.find("\"ada"), 3, 3, '\0'));
  EXPECT_FALSE(folder.is_sealed("key", "set", "word"));
}

TEST_F(ResultsFolderTest, EvidenceComesBackFromASafeFolderOfItsOwn) {
  Evidence evidence{.transcript = kit::parse_transcript("<1\n>2\n---\n<3\n>4\n"), .stderr_log = "oops"};
  TestResult test = passed("../secret/01", "k");
  TestResult similar = passed("../secret_01", "k");
  folder.keep("key", test, evidence);
  folder.keep("key", similar, {});
  EXPECT_THAT(test.evidence, testing::MatchesRegex("evidence/key/___secret_01-[0-9a-f]{8}"));
  EXPECT_EQ(kit::to_text(folder.evidence(test).transcript), kit::to_text(evidence.transcript));
  EXPECT_EQ(folder.evidence(test).stderr_log, "oops");
  EXPECT_EQ(read_file(path / test.evidence / "run2.in"), "3\n");
  EXPECT_TRUE(is_private("evidence"));

  folder.keep("key", test, {});
  EXPECT_THAT(files_below(path / test.evidence),
              testing::ElementsAre(path / test.evidence / "transcript.txt"));
  folder.drop_other_evidence("key", {.tests = {test}});
  EXPECT_TRUE(fs::exists(path / test.evidence));
  EXPECT_FALSE(fs::exists(path / similar.evidence));
}

TEST_F(ResultsFolderTest, EvidenceIsNeverReadFromOutside) {
  write_file(temp.path() / "stderr.txt", "private");
  TestResult test;
  test.evidence = "..";
  EXPECT_THROW(folder.evidence(test), kit::InputError);
}

}  // namespace
}  // namespace judge

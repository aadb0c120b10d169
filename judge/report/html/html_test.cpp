#include <gmock/gmock.h>

#include "judge/report/html/exhibits.hpp"
#include "protocols/kit/random.hpp"

namespace judge {
namespace {

using testing::HasSubstr;
using testing::Not;

class Exhibits : public testing::Test {
 protected:
  // Random, so that it neither shrinks much nor is shared.
  std::string noise(std::size_t size) {
    std::string text(size, ' ');
    for (char& c : text) c = static_cast<char>(random.between('a', 'z'));
    return text;
  }

  // Returns the folder of the evidence.
  std::string add_test(std::size_t submission, Verdict verdict, const Evidence& evidence) {
    results.resize(std::max(results.size(), submission + 1));
    TestResult& test = results[submission].tests.emplace_back();
    test.name = std::to_string(results[submission].tests.size());
    test.verdict = verdict;
    folder.keep(std::to_string(submission), test, evidence);
    return test.evidence;
  }

  static Evidence exchange(const std::string& opening, const std::string& answer) {
    return {kit::parse_transcript("<" + opening + "\n>" + answer + "\n")};
  }

  std::string pack(PageBudget budget) {
    return pack_exhibits(folder, results, nullptr, budget, parcels).text();
  }

  TempFolder scratch;
  ResultsFolder folder = ResultsFolder::create(scratch.path());
  kit::SeededRandom random{"exhibits"};
  std::vector<Result> results;
  Parcels parcels;
};

TEST_F(Exhibits, TheTestIsStoredOnceForAllSubmissions) {
  const std::string opening = noise(50'000);
  std::string last;
  for (std::size_t i = 0; i < 20; ++i) last = add_test(i, Verdict::WA, exchange(opening, noise(10)));
  EXPECT_THAT(pack({}), HasSubstr(last));
  EXPECT_LT(parcels.lines().size(), 50'000U);
}

TEST_F(Exhibits, EachSubmissionGetsItsFirstFailureBeforeAnyGetsMore) {
  std::vector<std::string> passes;
  std::vector<std::string> failures;
  for (std::size_t i = 0; i < 5; ++i) {
    passes.push_back(add_test(i, Verdict::AC, exchange("", noise(9'000))));
    failures.push_back(add_test(i, Verdict::WA, exchange("", noise(10'000))));
  }
  const std::string list = pack({.bytes = 50'000});
  EXPECT_LE(parcels.lines().size(), 50'000U);
  for (const std::string& failure : failures) EXPECT_THAT(list, HasSubstr(failure));
  for (const std::string& pass : passes) EXPECT_THAT(list, Not(HasSubstr(pass)));
}

TEST_F(Exhibits, ALongLogCannotBreakTheBudget) {
  const std::string loud = add_test(0, Verdict::WA, {.stderr_log = noise(60'000)});
  const std::string quiet = add_test(1, Verdict::WA, exchange("1", "2"));
  EXPECT_THAT(pack({.bytes = 10'000}), testing::AllOf(HasSubstr(quiet), Not(HasSubstr(loud))));
  EXPECT_LE(parcels.lines().size(), 10'000U);
}

TEST_F(Exhibits, OnlyThePageOfOneSubmissionIgnoresTheBudget) {
  const std::string kept = add_test(0, Verdict::AC, exchange("1", noise(1000)));
  EXPECT_THAT(pack({.bytes = 1, .effort = 1}), HasSubstr(kept));
  add_test(1, Verdict::AC, exchange("1", "2"));
  EXPECT_EQ(pack({.effort = 1}), "[]");
}

}  // namespace
}  // namespace judge

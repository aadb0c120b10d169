#include "judge/package/test_package.hpp"

namespace judge {
namespace {

using testing::HasSubstr;

// Both end as testlib would, with the exit code and the line of stderr that the contestant dictates.
// The interactor first sends its input, and leaves the contestant's first word in TOUT.
const std::string dictated_end = R"(
#include <stdio.h>
static int end_as_told(FILE* from) {
  int code = 2;
  char line[99] = "";
  if (fscanf(from, "%d %98[^\n]", &code, line) < 1) return 2;
  fprintf(stderr, "points 9, says debugging text\n%s\nsecond line\n", line);
  return code;
})";
const std::string interactor = R"(
#include "lib/testlib.h"
int main(int, char** argv) {
  char word[99] = "";
  if (fscanf(fopen(argv[1], "r"), "%98s", word) != 1) return 3;
  printf("%s\n", word);
  fflush(stdout);
  if (scanf("%98s", word) != 1) return 2;
  fprintf(fopen(argv[2], "w"), "%s\n", word);
  return end_as_told(stdin);
})";
const std::string checker = R"(
#include "lib/testlib.h"
int main(int, char** argv) { return end_as_told(fopen(argv[2], "r")); })";

class TestlibTest : public PackageTest {
 protected:
  TestlibTest() { write({{"lib/testlib.h", dictated_end}, {"interactor.cpp", interactor}}); }
};

TEST_F(TestlibTest, ExitCodeAndMessageDecide) {
  write({{"tests/01", "a\n"}, {"tests/01.a", ""}});
  const auto test = [&](const std::string& end) {
    return judge_script("echo word '" + end + "'").tests.at(0);
  };
  const std::vector<std::tuple<std::string, Verdict, double, std::string>> cases = {
      {"0 ok well done", Verdict::AC, 1, "well done"},
      {"1 wrong answer too high", Verdict::WA, 0, "too high"},
      {"2 wrong output format no number", Verdict::WA, 0, "no number"},
      {"3 FAIL bad test", Verdict::JE, 0, "status 3"},
      {"1 wrong answer got partially correct (1)", Verdict::WA, 0, "got partially"},
      {"7 points 2.5 of 9 points ", Verdict::AC, 2.5, "of 9 points"},
      {"7 points -1", Verdict::JE, 0, "outside"},
      {"7 points points_info=x", Verdict::JE, 0, "no number"},
      {"0 partially correct (0) x", Verdict::JE, 0, "_pc()"},
      {"1 partially correct (1) x", Verdict::JE, 0, "_pc()"},
  };
  for (const auto& [end, verdict, score, message] : cases) {
    const TestResult result = test(end);
    EXPECT_EQ(result.verdict, verdict) << end;
    EXPECT_EQ(result.score, score) << end;
    EXPECT_THAT(result.message, HasSubstr(message));
  }
}

TEST_F(TestlibTest, RunsTwiceAndScoresGroups) {
  write({{"problem.yaml", "runs: [interactive, plain]\ntest_score: 10\ngroups: {small: 30, large: 70}"},
         {"checker.cpp", checker},
         {"tests/small/1.in", "10\n"},
         {"tests/large/1.in", "5\n"},
         {"tests/large/2.in", "8\n"}});
  const std::string two_runs = "read x; case $x in n*) echo 7 points ${x#n};; *) echo n$x 0 ok;; esac";
  const kit::Total total = judge_script(two_runs).total;
  EXPECT_EQ(std::tie(total.score, total.max_score), std::tuple(65, 100));
  EXPECT_EQ(kit::to_text(evidence_.transcript), "<10\n>n10 0 ok\n---\n<n10\n>7 points 10\n");
  EXPECT_EQ(judge_script("echo x 1 wrong answer no").tests.at(0).message, "run 1: no");

  write({{"problem.yaml", "runs: [interactive, interactive]"}});
  EXPECT_EQ(judge_script("read x; case $x in n*) echo 0 0;; *) echo n$x 0;; esac", false).total.score, 3);
}

TEST_F(TestlibTest, RefusesWhatItCannotJudge) {
  write({{"tests/1.in", "1\n"}, {"problem.xml", ""}});
  EXPECT_THAT(refusal(), HasSubstr("problem.xml"));
  write({{"problem.yaml", "runs: [interactive, plain]"}});
  EXPECT_THAT(refusal(), HasSubstr("needs a checker.cpp"));
  write({{"problem.yaml", ""}, {"interactor.cpp", "#include \"missing.h\""}});
  EXPECT_THAT(refusal(), HasSubstr("missing.h"));
}

}  // namespace
}  // namespace judge

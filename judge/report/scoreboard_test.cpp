#include "judge/report/scoreboard.hpp"

#include <gmock/gmock.h>

#include <memory>

#include "judge/report/csv.hpp"

namespace judge {
namespace {

Standing contestant(const std::string& name, Verdict verdict, double score) {
  Result result{.submission = name,
                .language = "c",
                .verdict = verdict,
                .total = {score, 100, {{"1", score, 100}}},
                .tests = std::vector<TestResult>(2)};
  result.tests[0].verdict = Verdict::AC;
  result.tests[0].cpu_seconds = 0.25;
  result.tests[1].verdict = verdict;
  result.tests[1].name = "02";
  result.tests[1].message = "no, \"7\"";
  result.tests[1].memory_kib = 2048;
  return standing_of(result);
}

std::vector<Standing> small_contest() {
  std::vector<Standing> standings = {
      contestant("\x1b[2J", Verdict::JE, 50), {.submission = "late"},
      contestant("bob", Verdict::WA, 0.3),    contestant("=1+1", Verdict::WA, 0),
      contestant("李雷", Verdict::AC, 100),   contestant("cy", Verdict::WA, 0.1 + 0.2)};
  rank(standings);
  return standings;
}

TEST(Scoreboard, RanksWithTiesAndGivesAJudgeErrorNoScore) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  EXPECT_EQ(scoreboard_text(small_contest(), Paint(file.get())),
            R"(Rank  Submission  Language  Verdict    Score   #1    Time   Memory
   1  李雷        c         AC       100/100  100  0.25 s  2.0 MiB
   2  bob         c         WA       0.3/100  0.3  0.25 s  2.0 MiB
   2  cy          c         WA       0.3/100  0.3  0.25 s  2.0 MiB
   4  =1+1        c         WA         0/100    0  0.25 s  2.0 MiB
   -  \x1b[2J     c         JE             -    -  0.25 s  2.0 MiB
   -  late        -         pending        -    -       -        -

Not scored, because the judge failed:
  \x1b[2J: test 02: no, "7"
)");
}

TEST(Csv, HasARowForEachStanding) {
  const std::string csv = scoreboard_csv(small_contest());
  EXPECT_THAT(csv,
              testing::StartsWith("\xEF\xBB\xBFrank,submission,language,verdict,score,max_score,subtask 1,"
                                  "cpu_seconds,memory_kib,message,evidence\r\n"
                                  "1,李雷,c,AC,100,100,100,0.250,2048,,\r\n"));
  EXPECT_THAT(csv, testing::EndsWith("4,'=1+1,c,WA,0,100,0,0.250,2048,\"test 02: no, \"\"7\"\"\",\r\n"
                                     ",\\x1b[2J,c,JE,,,,0.250,2048,\"test 02: no, \"\"7\"\"\",\r\n"
                                     ",late,,pending,,,,,,,\r\n"));
}

TEST(Csv, KeepsPlacesThatTheTableRoundsOff) {
  EXPECT_THAT(scoreboard_csv({contestant("a", Verdict::AC, 0.1234)}),
              testing::HasSubstr(",0.1234,100,0.1234,"));
}

TEST(Csv, TextNeverStartsAFormula) {
  EXPECT_EQ(csv_text_field("a-b=c.cpp"), "a-b=c.cpp");
  EXPECT_EQ(csv_text_field("+1"), "'+1");
  EXPECT_EQ(csv_text_field("-1"), "'-1");
  EXPECT_EQ(csv_text_field(" @SUM(A1)"), " '@SUM(A1)");
  EXPECT_EQ(csv_text_field("\t=1\r\n=2"), "\\x09=1\\x0d\\x0a=2");
  EXPECT_EQ(csv_text_field("a;=1+1"), "\"a;'=1+1\"");
}

}  // namespace
}  // namespace judge

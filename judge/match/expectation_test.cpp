#include "judge/match/expectation.hpp"

#include <gmock/gmock.h>

#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

// Empty if the result is as expected.
std::string miss_of(const std::string& path, std::string_view source, Verdict verdict, double score = 0) {
  const TempFolder folder;
  write_file(folder.path() / path, source);
  return missed_expectation(folder.path() / path, {.verdict = verdict, .total = {score, 100}}).value_or("");
}

TEST(Expectation, ComesFromTheNearestFolderThatNamesAVerdict) {
  EXPECT_EQ(miss_of("accepted/a.cpp", "", Verdict::AC), "");
  EXPECT_EQ(miss_of("accepted/a.cpp", "", Verdict::TLE), "expected AC, got TLE");
  EXPECT_EQ(miss_of("accepted/Wrong-Answer/ada/a.cpp", "", Verdict::WA), "");
  EXPECT_EQ(miss_of("partially_accepted/a.cpp", "", Verdict::AC), "expected PARTIAL, got AC");
}

TEST(Expectation, ATagOverridesTheFolder) {
  const std::string_view source = "// @EXPECTED_RESULTS@: WRONG-ANSWER, PARTIAL\nint main() {}";
  EXPECT_EQ(miss_of("accepted/a.cpp", source, Verdict::PARTIAL), "");
  EXPECT_EQ(miss_of("accepted/a.cpp", source, Verdict::AC), "expected WA or PARTIAL, got AC");
}

TEST(Expectation, TagsAreReadAsPeopleTypeThem) {
  for (const char* source :
       {"\xEF\xBB\xBF# @EXPECTED_RESULTS@: TLE,WA\r\n# @EXPECTED_SCORE@: 52..54\r\n",
        "/* @expected_results@:\ttimelimit wa */ /* @Expected_Score@: 52 .. 54 */",
        "{ @EXPECTED_SCORE@: 52.0..54 } (* @EXPECTED_RESULTS@ : TLE, WA (on grids) *)",
        "\xC2\xA0@EXPECTED_RESULTS@: time_limit_exceeded, WA\r@EXPECTED_SCORE@: 52..54"}) {
    const Expectation expected = parse_expectation(source);
    EXPECT_THAT(expected.verdicts, testing::ElementsAre(Verdict::TLE, Verdict::WA)) << source;
    EXPECT_THAT(expected.score, testing::Optional(testing::FieldsAre(52, 54))) << source;
  }
}

TEST(Expectation, ChecksTheScore) {
  EXPECT_EQ(miss_of("ac/a.c", "@EXPECTED_SCORE@: 52..54", Verdict::AC, 54), "");
  EXPECT_EQ(miss_of("ac/a.c", "@EXPECTED_SCORE@: 52..54", Verdict::AC, 51),
            "expected a score of 52..54, got 51");
  EXPECT_EQ(miss_of("a.c", "@EXPECTED_SCORE@: 21", Verdict::WA, 21.5), "expected a score of 21, got 21.5");
  EXPECT_EQ(miss_of("a.c", "@EXPECTED_SCORE@: 33.33", Verdict::WA, 100.0 / 3), "");
}

TEST(Expectation, RefusesAMalformedTag) {
  for (const char* source : {"@EXPECTED_RESULTS@:\nWA", "@EXPECTED_RESULTS@: WRONG", "@EXPECTED_RESULTS@: JE",
                             "@EXPECTED_SCORE@: 54..52", "@EXPECTED_SCORE@: nan", "@EXPECTED_SCORE@: 21,5",
                             "@EXPECTED_SCORE@: 1..2,5"}) {
    EXPECT_THROW(parse_expectation(source), kit::InputError) << source;
    EXPECT_NE(miss_of("wrong_answer/a.c", source, Verdict::WA, 21), "") << source;
  }
}

TEST(Expectation, NoExpectationAndAJudgeErrorAreMisses) {
  EXPECT_THAT(miss_of("ada/a.cpp", "", Verdict::AC), testing::HasSubstr("nothing is expected"));
  EXPECT_EQ(miss_of("a.cpp", "@EXPECTED_SCORE@: 0", Verdict::JE), "the judge failed (JE)");
}

}  // namespace
}  // namespace judge

// What the page shows is tested in a browser, by scripts/browser-test.
#include "judge/e2e/harness.hpp"

namespace judge::e2e {
namespace {

class HtmlReport : public JudgeTest {
 protected:
  Finished judge_small(Words words) {
    words.insert(words.end(), {"--set", "m=50", "--set", "count=2", "--out", "results"});
    return judge(words);
  }

  const std::string spy = project_file("solutions/spy/accepted/simple.cpp");
};

TEST_F(HtmlReport, RunNamesTheCommandThatMakesTheSamePageEachTime) {
  EXPECT_THAT(judge_small({"run", "spy", spy}).err, HasSubstr("judge report results --html report.html"));
  const Finished report = judge({"report", "results", "--html", "report.html"});
  EXPECT_EQ(report.status, 0) << report;
  EXPECT_EQ(report.out, "");
  EXPECT_THAT(read("report.html"), HasSubstr("protocols/spy/view.js"));
  EXPECT_THAT(read("report.html"), HasSubstr("Redistribution and use"));  // the layout library's licence
  judge({"report", "results", "--html", "again.html"});
  EXPECT_EQ(read("again.html"), read("report.html"));
}

TEST_F(HtmlReport, OnlyPicksOneSubmissionByTheEndOfItsPath) {
  for (const char* name : {"all/a/x.cpp", "all/b/x.cpp"}) write(name, read_file(spy));
  judge_small({"batch", "spy", "all"});
  const Finished one = judge({"report", "results", "--only", "b/x.cpp", "--json", "--html", "one.html"});
  ASSERT_EQ(one.json()["results"].size(), 1U) << one;
  EXPECT_THAT(one.json()["results"][0]["submission"].get<std::string>(), testing::EndsWith("b/x.cpp"));

  const Finished both = judge({"report", "results", "--only", "x.cpp"});
  EXPECT_EQ(both.status, 2);
  EXPECT_THAT(both.err, HasSubstr("names 2 submissions"));
  EXPECT_THAT(judge({"report", "results", "--only", "y.cpp"}).err, HasSubstr("names 0 submissions"));
}

TEST_F(HtmlReport, LostEvidenceDoesNotStopIt) {
  judge_small({"run", "spy", spy});
  fs::remove_all(path("results/evidence"));
  EXPECT_EQ(judge({"report", "results", "--html", "report.html"}).status, 0);
}

}  // namespace
}  // namespace judge::e2e

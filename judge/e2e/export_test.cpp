// Compiling an exported interactor takes seconds, so each test does as much as it can with one.
#include "judge/e2e/samples.hpp"

namespace judge::e2e {
namespace {

class Exporting : public JudgeTest {
 protected:
  void export_to(const std::string& out, const std::string& format, Words words) const {
    words.insert(words.begin(), "export");
    words.insert(words.end(), {"--format", format, "--out", out});
    const Finished exported = judge(words);
    ASSERT_EQ(exported.status, 0) << exported;
  }

  // Halves the time to compile a package's programs.
  void skip_optimising(const std::string& package) const {
    for (const char* name : {"output_validator/validator.cpp", "interactor.cpp", "checker.cpp"}) {
      const std::string file = package + "/" + name;
      if (fs::exists(path(file))) write(file, "#pragma GCC optimize(\"O0\")\n" + read(file));
    }
  }

  // For each submission, by its file's name.
  std::map<std::string, nlohmann::json> results_of(Words problem, const Words& submissions) {
    problem.insert(problem.begin() + 1, submissions.begin(), submissions.end());
    problem.insert(problem.begin(), "batch");
    problem.insert(problem.end(), {"--json", "--out", "results" + std::to_string(++batches_)});
    const Finished batch = judge(problem);
    EXPECT_EQ(batch.status, 0) << batch;
    const nlohmann::json all = batch.json();
    std::map<std::string, nlohmann::json> results;
    for (const auto& result : all["results"]) {
      results[fs::path(result["submission"].get<std::string>()).filename()] = result;
    }
    EXPECT_EQ(results.size(), submissions.size());
    return results;
  }

 private:
  int batches_ = 0;
};

class ExportingAs : public Exporting, public testing::WithParamInterface<std::string> {};

TEST_P(ExportingAs, SpiesPlayTheSameGamesForTheSamePoints) {
  const Words problem = {"spy",    "--seed",  "s",     "--set",
                         "m=1500",  //
                         "--set",  "count=2", "--set", "table=0,1,2,3,4,5,6,7,8,900"};
  const std::string spy = project_file("solutions/spy/accepted/mirror.py");
  const Words spies = {spy, write("chatty.py", read_file(spy) + "print('done')\n"),
                       write("forgetful.py", "print(0 if input() == '1' else '0' * 1500)\n")};
  export_to("spies", GetParam(), problem);
  skip_optimising("spies");
  auto exported = results_of({"spies"}, spies);
  for (const auto& [name, builtin] : results_of(problem, spies)) {
    const nlohmann::json& tests = exported[name]["tests"];
    double sum = 0;
    for (std::size_t i = 0; i < 2; ++i) {
      const nlohmann::json& own = builtin["tests"][i];
      const nlohmann::json& test = tests.at(tests.size() - 2 + i);  // after any sample
      EXPECT_EQ(test["verdict"], name == "mirror.py" ? "AC" : "WA") << test;
      EXPECT_THAT(test["message"].get<std::string>(), HasSubstr(own["message"].get<std::string>()));
      sum += own["score"].get<double>();
    }
    EXPECT_NEAR(exported[name]["score"].get<double>(), sum, 1e-8) << name;
    EXPECT_EQ(exported[name]["max_score"], 20);
  }
}

TEST_P(ExportingAs, CopsEarnTheSameSubtasksWithOrWithoutAMain) {
  const Words problem = {"coprobber", "--tests", project_file("testdata/coprobber")};
  const Words cops = {project_file("solutions/coprobber/accepted/reference.cpp"),
                      project_file("solutions/coprobber/partially_accepted/start_only.cpp"),
                      write("own_main.c", gives_up_in_c)};
  export_to("cops", GetParam(), problem);
  skip_optimising("cops");
  auto exported = results_of({"cops"}, cops);
  for (const auto& [name, builtin] : results_of(problem, cops)) {
    ASSERT_EQ(exported[name]["groups"].size(), 4U) << exported[name];
    for (std::size_t i = 0; i < 4; ++i) {
      EXPECT_EQ(exported[name]["groups"][i]["score"], builtin["groups"][i]["score"]) << name;
    }
  }
  EXPECT_EQ(exported["reference.cpp"]["score"], 100);
  EXPECT_EQ(exported["start_only.cpp"]["score"], 21);
  EXPECT_THAT(exported["own_main.c"].dump(), HasSubstr("answered -1, but the robber can be caught"));
}

INSTANTIATE_TEST_SUITE_P(Formats, ExportingAs, testing::Values("kattis", "testlib"),
                         [](const auto& row) { return row.param; });

TEST_F(Exporting, SavesAFreshSeedThatGivesTheSameTestsAgain) {
  export_to("spy", "kattis", {"spy", "--set", "m=300", "--time-limit", "2.5"});
  const std::string seed = nlohmann::json::parse(read("spy/generators/manifest.json"))["seed"];
  EXPECT_EQ(seed.size(), 64U);
  EXPECT_EQ(fs::status(path("spy/generators/manifest.json")).permissions() & fs::perms::others_read,
            fs::perms::none);
  judge({"gen", "spy", "--seed", seed, "--set", "m=300", "--out", "again"});
  EXPECT_EQ(read("spy/data/secret/07.in"), read("again/07.in"));
  EXPECT_THAT(read("spy/statement/problem.en.md"), AllOf(HasSubstr("m = 300$"), Not(HasSubstr("{{"))));
  EXPECT_THAT(read("spy/problem.yaml"), HasSubstr("time_limit: 2.5\n"));
  // Only on the standard set is it known how the others fare.
  EXPECT_EQ(read("spy/submissions/submissions.yaml"), "accepted: {permitted: [AC]}\n");
}

TEST_F(Exporting, FilesSolutionsInTheFormatsOwnTerms) {
  export_to("spy", "kattis", {"spy"});
  EXPECT_THAT(read("spy/submissions/rejected/no_flush.cpp"), Not(HasSubstr("@EXPECTED")));
  EXPECT_THAT(read("spy/submissions/submissions.yaml"), HasSubstr("reference.cpp\": {score: [99.5, 100.0]}"));
}

TEST_F(Exporting, GivesTheUsersTestsPortableNamesAndSpacing) {
  write("mine/a b.in",
        "\xEF\xBB\xBF"
        "4\t2 3\r\n\r\n101");
  write("mine/a.b.in", "4 2 1\n0\n");
  export_to("spy", "testlib", {"spy", "--tests", "mine"});
  EXPECT_EQ(read("spy/tests/a_b.in"), "4 2 3\n101\n");
  EXPECT_EQ(read("spy/tests/a_b-2.in"), "4 2 1\n0\n");

  write("mine/bad.in", "4 2 3\n10\n");
  const Finished refused = judge({"export", "spy", "--tests", "mine", "--format", "kattis", "--out", "none"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("bad.in: line 2"));
  EXPECT_TRUE(fs::is_empty(path("none")));
}

TEST_F(Exporting, OverwritesNothingUnasked) {
  write("spy/tests/notes.txt", "mine");
  const Finished refused = judge({"export", "spy", "--format", "kattis", "--out", "spy"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("--force"));
  EXPECT_FALSE(fs::exists(path("spy/problem.yaml")));

  export_to("spy", "kattis", {"spy", "--force"});
  EXPECT_EQ(read("spy/tests/notes.txt"), "mine");
  export_to("spy/", "kattis", {"spy", "--force", "--set", "count=1"});
  EXPECT_EQ(execute({"ls", "spy/data/secret"}).out, "01.ans\n01.in\ntest_group.yaml\n");
  export_to("spy", "testlib", {"spy", "--force", "--set", "count=1"});
  EXPECT_FALSE(fs::exists(path("spy/data")));
  EXPECT_EQ(execute({"ls", "spy/tests"}).out, "01.in\nnotes.txt\n");
}

TEST_F(Exporting, WritesOnlyInsideTheFolderHoweverItIsNamed) {
  fs::create_directories(path("top/empty"));
  for (const char* out : {"top/empty", "top/new", "top/slash/", "top/dot/."}) {
    export_to(out, "testlib", {"spy", "--set", "m=1"});
    EXPECT_TRUE(fs::exists(path(out) / "problem.yaml")) << out;
  }
  EXPECT_EQ(execute({"ls", "-A", "top"}).out, "dot\nempty\nnew\nslash\n");
}

TEST_F(Exporting, NamesAWrongFormat) {
  const Finished refused = judge({"export", "spy", "--format", "katis", "--out", "spy"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("kattis"));
}

class ExampleProblem : public JudgeTest {
 protected:
  std::string printed_by(Words words, int status = 0, std::string_view input = "") const {
    words.insert(words.begin(), JUDGE_WITH_EXAMPLES);
    const Finished finished = execute(words, input);
    EXPECT_EQ(finished.status, status) << finished;
    return finished.out;
  }

  const std::string halve = project_file("solutions/guess/accepted/halve.cpp");
  const std::string count_up = project_file("solutions/guess/wrong_answer/count_up.cpp");
};

TEST_F(ExampleProblem, GetsEveryCommand) {
  EXPECT_THAT(printed_by({"run", "guess", halve}), HasSubstr("score 50 / 50"));
  printed_by({"gen", "guess", "--out", "tests", "--set", "n=8"});
  EXPECT_THAT(printed_by({"validate", "guess", "tests"}), HasSubstr("lowest.in: ok; n = 8"));
  printed_by({"batch", "guess", project_file("solutions/guess"), "--expect", "--out", "results"});
  printed_by({"report", "results", "--html", "page.html", "--csv", "board.csv"});
  EXPECT_TRUE(fs::exists(path("page.html")));
  EXPECT_THAT(read("board.csv"), HasSubstr("count_up.cpp"));
  EXPECT_THAT(printed_by({"stress", "guess", count_up, "--out", "found"}, 1),
              HasSubstr("not found by guess 10"));
  EXPECT_THAT(printed_by({"play", "guess", "--tests", project_file("testdata/guess/sample.in")}, 0, "5\n7\n"),
              HasSubstr("higher"));
}

TEST_F(ExampleProblem, ExportsAPackageThatChecksItself) {
  printed_by({"export", "guess", "--format", "kattis", "--out", "numbers.zip"});
  const Finished batch = judge({"batch", "numbers.zip", "--expect", "--out", "results"});
  EXPECT_EQ(batch.status, 0) << batch;
  EXPECT_THAT(batch.out, HasSubstr("count_up.cpp"));

  printed_by({"export", "guess", "--format", "kattis", "--out", "numbers"});
  const std::string folder = "numbers/input_validators/rules/";
  ASSERT_EQ(execute({"c++", "-std=c++20", folder + "validator.cpp", "-o", "validate"}).status, 0);
  EXPECT_EQ(execute({"./validate"}, read("numbers/data/secret/lowest.in")).status, 42);
  EXPECT_EQ(execute({"./validate"}, "10 11\n").status, 43);
  EXPECT_EQ(execute({"./validate"}, "10  7\n").status, 43);
  EXPECT_EQ(execute({"./validate", "some group"}, "10 7\n").status, 43);
}

TEST_F(ExampleProblem, IsNotShipped) { EXPECT_EQ(judge({"gen", "guess", "--out", "tests"}).status, 2); }

}  // namespace
}  // namespace judge::e2e

#include "judge/e2e/machines.hpp"
#include "judge/e2e/samples.hpp"

namespace judge::e2e {
namespace {

// CI installs every language, so there none may be missing.
bool may_skip(const Finished& run) {
  return run.err.find("is not installed") != std::string::npos && std::getenv("CI") == nullptr;
}

// The language and its fixture's ending.
class EachLanguage : public MachineTest,
                     public testing::WithParamInterface<std::pair<std::string, std::string>> {};

TEST_P(EachLanguage, IsAcceptedFoundIdleAndHeldToItsMemory) {
  const auto& [language, ending] = GetParam();
  std::string saved_on_windows = "\xEF\xBB\xBF";
  for (const char c : read_file(fixture_path("languages/cop" + ending)))
    saved_on_windows += c == '\n' ? "\r\n" : std::string(1, c);
  const std::string source = write("-my r\xC3\xA9ponse (1)" + ending, saved_on_windows);
  for (const int corners : {5, 6, 7}) write("maps/" + std::to_string(corners) + ".in", cycle_map(corners));

  const Finished run = judge({"run", "--lang", language, "--tests", "maps", "--time-limit", "10", "--json",
                              "--", "coprobber", source});
  if (may_skip(run)) GTEST_SKIP() << run.err;
  ASSERT_EQ(run.status, 1) << run;
  const auto tests = run.json()["tests"];
  ASSERT_EQ(tests.size(), 3U) << run;
  EXPECT_EQ(tests[0]["verdict"], "AC") << tests[0];
  EXPECT_EQ(tests[1]["verdict"], "ILE") << tests[1];
  EXPECT_EQ(tests[2]["verdict"], "MLE") << tests[2];
}

TEST_P(EachLanguage, WorksUnderEitherFileLayerAlone) {
  const auto& [language, ending] = GetParam();
  write("map.in", cycle_map(5));
  for (const std::string machine : {"no_landlock", "no_namespaces"}) {
    become(machine);
    if (!has_layer("Landlock") && !has_layer("private root")) continue;
    environment["XDG_CACHE_HOME"] = path(machine);
    const Finished run = judge({"run", "coprobber", fixture_path("languages/cop" + ending), "--lang",
                                language, "--tests", "map.in", "--time-limit", "10"});
    if (may_skip(run)) GTEST_SKIP() << run.err;
    EXPECT_EQ(run.status, 0) << machine << "\n" << run;
  }
}

const std::vector<EachLanguage::ParamType> language_rows = {
    {"c", ".c"},       {"clang-c", ".c"},       {"C++14", ".cpp"}, {"cpp17", ".cpp"},
    {"cpp20", ".cpp"}, {"clang-cpp17", ".cpp"}, {"python", ".py"}, {"pypy", ".py"},
    {"java", ".java"}, {"rust", ".rs"},         {"go", ".go"},     {"pascal", ".pas"}};
INSTANTIATE_TEST_SUITE_P(Table, EachLanguage, testing::ValuesIn(language_rows),
                         [](const auto& row) { return as_test_name(row.param.first); });

class Submissions : public JudgeTest {
 protected:
  Finished run(const std::string& submission, Words options = {}) const {
    options.insert(options.begin(),
                   {"run", "coprobber", submission, "--tests", write("map.in", cycle_map(5))});
    return judge(options);
  }
};

TEST_F(Submissions, EveryCppEndingIsCpp) {
  for (const std::string ending : {".cc", ".cxx", ".c++", ".CPP", ".C"}) {
    EXPECT_EQ(run(write("cop" + ending, "#include <cstdio>\nint main() { std::puts(\"-1\"); }")).status, 0)
        << ending;
  }
}

TEST_F(Submissions, AnExecutableIsRunAsItIs) {
  ASSERT_EQ(execute({"gcc", write("cop.c", gives_up_in_c), "-o", "cop.exe"}).status, 0);
  EXPECT_EQ(run("cop.exe").status, 0);
  EXPECT_EQ(run(write("script", "#!/usr/bin/env sh\necho -1\n")).status, 0);
  EXPECT_EQ(run(write("snake", "#!/usr/bin/env python3\nprint(-1)\n")).status, 0);
}

TEST_F(Submissions, ABrokenExecutableIsItsOwnFault) {
  const Finished broken = run(write("cop", "\177ELF for some other machine"));
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, HasSubstr("RE  score 0")) << broken;
}

TEST_F(Submissions, ACompileErrorShowsTheCompilersTextUnderTheUsersName) {
  const Finished failed = run(write("my cop.cpp", "int main() { return \x1b[2J missing; }"));
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, testing::AllOf(HasSubstr("my cop.cpp:1:"), HasSubstr("CE  score 0 / 70"),
                                         Not(HasSubstr("\x1b"))));
  EXPECT_THAT(run(write("cop.py", "print(-1")).out,
              testing::AllOf(HasSubstr("SyntaxError"), HasSubstr("CE  score")));
}

TEST_F(Submissions, FunctionsMayPrintAndUseAnyGlobalName) {
  const Finished judged = run(write("cop.cpp", R"(#include "coprobber.h"
    extern "C" int puts(const char*);
    int read, write, dup2, close, buffer, matrix, noise = puts("0");
    int start(int, bool[MAX_N][MAX_N]) { puts("0"); return -1; }
    int nextMove(int) { return 0; })"));
  EXPECT_EQ(judged.status, 0) << judged;
}

TEST_F(Submissions, AMissingFunctionIsACompileError) {
  EXPECT_THAT(run(write("cop.cpp", "int start(int, bool[500][500]) { return -1; }")).out,
              testing::AllOf(HasSubstr("nextMove"), HasSubstr("CE  score")));
}

TEST_F(Submissions, ASourceForAnOlderStandardIsJudgedUnchanged) {
  write("cop.cpp",
        "#include <cstdio>\n#include <array>\nusing namespace std;\nint size = -1;\nint main() { "
        "printf(\"%d\", size); }");
  EXPECT_EQ(run("cop.cpp").status, 0);
  EXPECT_THAT(run("cop.cpp", {"--lang", "cpp20"}).out, HasSubstr("CE  score"));
}

TEST_F(Submissions, ThePrecompiledHeaderKeepsTheirMeaning) {
  environment["XDG_CACHE_HOME"] = path("cache");
  const std::string body = "#include <bits/stdc++.h>\nint main() { std::cout << -1; ";
  const auto used_header = [](const Finished& judged) {
    return judged.err.find("-include") != std::string::npos;
  };
  EXPECT_FALSE(used_header(run(write("first.cpp", body + "}"), {"-v"})));
  const Finished second = run(write("second.cpp", "// by a contestant\n" + body + "}"), {"-v"});
  EXPECT_TRUE(used_header(second));
  EXPECT_EQ(second.status, 0) << second;
  const Finished macro =
      run(write("macro.cpp", "#define _GLIBCXX_ASSERTIONS\n" + body + "std::vector<int>(1)[1]; }"), {"-v"});
  EXPECT_FALSE(used_header(macro));
  EXPECT_THAT(macro.out, HasSubstr("SIGABRT"));
}

TEST_F(Submissions, PythonMayComeFromAVirtualEnvironmentBehindAShim) {
  ASSERT_EQ(execute({"python3", "-m", "venv", "--without-pip", "project"}).status, 0);
  const Finished site =
      execute({"project/bin/python3", "-c", "import site; print(end=site.getsitepackages()[0])"});
  write(site.out + "/answer.py", "value = -1");
  write("project/notes.txt", "private");
  fs::permissions(
      path(write("shims/python3", "#!/bin/sh\nexec " + path("project/bin/python3").string() + " \"$@\"\n")),
      fs::perms::owner_all);
  environment["PATH"] = path("shims").string() + ":/usr/bin:/bin";
  EXPECT_EQ(run(write("cop.py", "import answer\nprint(answer.value)")).status, 0);
  EXPECT_THAT(run(write("nosy.py", "open('" + path("project/notes.txt").string() + "')\nprint(-1)")).out,
              HasSubstr("RE  score"));
}

TEST_F(Submissions, UsersExtendAndOverrideTheTable) {
  write(".config/judge/languages.yaml",
        "\xEF\xBB\xBF"
        "c:\r\n  flags: [-DANSWER=-1]\r\n\r\nshell:\r\n  endings: [.sh]\r\n  tool: sh\r\n  run: ['{tool}', "
        "'{entry}']\r\n");
  EXPECT_EQ(run(write("cop.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", ANSWER); }")).status, 0);
  EXPECT_EQ(run(write("cop.sh", "echo -1")).status, 0);
  write(".config/judge/languages.yaml", "c:\n  flag: [-O3]\n");
  EXPECT_THAT(run("cop.c").err,
              HasSubstr("languages.yaml: line 2: unknown field \"flag\"; did you mean flags?"));
}

TEST_F(Submissions, AMissingToolchainIsNamedWithItsPackage) {
  environment["PATH"] = path("nothing");
  const Finished missing = run(write("cop.go", ""));
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.err, HasSubstr("go needs go, which is not installed (install the package golang-go)"));
}

TEST_F(Submissions, AreJudgedWithoutAWritableCache) {
  environment["XDG_CACHE_HOME"] = "/dev/null/cache";
  EXPECT_EQ(run(write("cop.c", gives_up_in_c)).status, 0);
  EXPECT_TRUE(fs::is_empty(environment["TMPDIR"]));
}

}  // namespace
}  // namespace judge::e2e

#include "judge/batch/submissions.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

class SubmissionsTest : public testing::Test {
 protected:
  using Names = std::vector<std::string>;

  void add(const Names& names, std::string_view content = "text") const {
    for (const std::string& name : names) {
      write_file(root / name, content);
      fs::permissions(root / name, fs::perms::owner_all);
    }
  }

  Names find(const Names& paths, Search search = {}) {
    for (const std::string& path : paths) search.paths.push_back(root / path);
    search.results_folder = root / "out";
    found = find_submissions(search, languages);
    Names names;
    for (const Submission& submission : found.submissions) names.push_back(submission.name);
    return names;
  }

  static auto skipped(const std::string& path, const std::string& reason) {
    return testing::FieldsAre(path, testing::HasSubstr(reason));
  }

  TempFolder temp;
  fs::path root = temp.path();
  Languages languages{root / "no-such-file"};
  Found found;
};

TEST_F(SubmissionsTest, FindsNestedAndFlatSourcesAndSaysWhyTheRestIsSkipped) {
  add({"p10.py", "p2.cpp", "ada/day1/a.c", "ada/notes.txt", "ada/._a.c", ".git/hook.py", "out/x.cpp"});
  mkfifo((root / "ada/pipe.cpp").c_str(), 0600);
  fs::create_directory(root / "bob");
  EXPECT_EQ(find({""}), (Names{"ada/day1/a.c", "p2.cpp", "p10.py"}));
  EXPECT_THAT(found.skipped,
              testing::ElementsAre(skipped(".git", "hidden"), skipped("ada/._a.c", "hidden"),
                                   skipped("ada/notes.txt", "not a source"),
                                   skipped("ada/pipe.cpp", "not a regular file"), skipped("bob", "empty")));
}

TEST_F(SubmissionsTest, FollowsOnlyTheLinksThatTheUserNames) {
  add({"ada/a.cpp", "bob/own.py"});
  fs::create_symlink("../ada/a.cpp", root / "bob/b.cpp");
  fs::create_symlink("..", root / "bob/loop");
  EXPECT_EQ(find({""}), (Names{"ada/a.cpp", "bob/own.py"}));
  EXPECT_THAT(found.skipped, testing::ElementsAre(skipped("bob/b.cpp", "link"), skipped("bob/loop", "link")));
  EXPECT_EQ(find({"bob/b.cpp"}), Names{"b.cpp"});
}

TEST_F(SubmissionsTest, NamesTellPathsApartAndNothingIsFoundTwice) {
  add({"ada/a.cpp", "bob/a.cpp"});
  EXPECT_EQ(find({"ada/", "bob"}), (Names{"ada/a.cpp", "bob/a.cpp"}));
  EXPECT_EQ(find({"ada", "ada/a.cpp", "bob/../ada"}), Names{"a.cpp"});
  EXPECT_THROW(find({"nobody"}), kit::InputError);
}

TEST_F(SubmissionsTest, TakesAnExecutableUnlessItIsACompilersLeftover) {
  add({"ada/a.cpp"});
  add({"ada/a", "ada/a.out", "bob/b"}, "\177ELF");
  add({"ada/build.sh", "cy"}, "#!/bin/sh\n");
  EXPECT_EQ(find({""}), (Names{"ada/a.cpp", "bob/b", "cy"}));
  EXPECT_EQ(find({"ada/a"}), Names{"a"});
}

TEST_F(SubmissionsTest, AChosenLanguageAppliesToItsOwnFilesOnly) {
  add({"a.cpp", "b.py", "notes.txt"});
  const std::string cpp = languages.for_file("a.cpp")->name;
  EXPECT_EQ(find({""}, {.language = cpp}), (Names{"a.cpp", "b.py"}));
  EXPECT_EQ(found.submissions[0].language, cpp);
  EXPECT_EQ(found.submissions[1].language, "");
}

TEST_F(SubmissionsTest, ATasksOwnFolderIsOneSubmission) {
  add({"accepted/two/a.cpp", "accepted/two/b.cpp", "accepted/one.py"});
  EXPECT_EQ(find({""}, {.whole_folders = {root / "accepted/two"}}),
            (Names{"accepted/one.py", "accepted/two"}));
}

}  // namespace
}  // namespace judge

#include <gtest/gtest.h>

#include <set>

#include "judge/base/crypto.hpp"
#include "judge/base/display.hpp"
#include "judge/base/files.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

TEST(Printable, KeepsLettersAndEscapesWhatATerminalWouldObey) {
  EXPECT_EQ(printable("r\xC3\xA9ponse \xE4\xB8\xAD"), "r\xC3\xA9ponse \xE4\xB8\xAD");
  EXPECT_EQ(printable("\x1b[2J\n\xC2\x9B\xFF\xC3"), R"(\x1b[2J\x0a\xc2\x9b\xff\xc3)");
  EXPECT_EQ(printable_lines("a\n\tb\r"), "a\n\tb\\x0d");
}

TEST(Digest, TellsWhereEachPartEnds) {
  EXPECT_NE(digest({"ab", "c"}), digest({"a", "bc"}));
  EXPECT_NE(digest({"a"}), digest({"a", ""}));
}

TEST(KeyedRandom, NeverRepeatsABlock) {
  KeyedRandom random({"key"});
  std::set<std::uint64_t> words;
  for (int i = 0; i < 1000; ++i) words.insert(random.next());
  EXPECT_EQ(words.size(), 1000U);
}

TEST(Files, AreListedInNaturalOrderWithoutHiddenOnes) {
  const TempFolder folder;
  for (const char* name : {"10.in", "2.in", ".git/config", "._2.in", "b/1.in"})
    replace_file(folder.path() / name, name);
  std::string listed;
  for (const fs::path& file : files_below(folder.path())) listed += read_file(file) + " ";
  EXPECT_EQ(listed, "2.in 10.in b/1.in ");
}

TEST(Files, PastTheLimitAreRefused) {
  const TempFolder folder;
  write_file(folder.path() / "full", std::string(1 << 20, 'x'));
  write_file(folder.path() / "over", std::string((1 << 20) + 1, 'x'));
  EXPECT_EQ(read_file(folder.path() / "full", 1).size(), 1U << 20);
  EXPECT_THROW(read_file(folder.path() / "over", 1), kit::InputError);
  EXPECT_THROW(read_file("/dev/zero", 1), kit::InputError);
}

}  // namespace
}  // namespace judge

#include "protocols/kit/standalone/dossier.hpp"

#include <gtest/gtest.h>

namespace kit::standalone {
namespace {

TEST(Dossier, SurvivesBeingWrittenAndRead) {
  const Dossier dossier = Dossier::parse(Dossier{"3", {"2 1 0 ", ""}, "4 2\n#pass 1\n"}.to_text());
  EXPECT_EQ(dossier.group, "3");
  EXPECT_EQ(dossier.passes, (std::vector<std::string>{"2 1 0 ", ""}));
  EXPECT_EQ(dossier.test, "4 2\n#pass 1\n");
}

TEST(Dossier, IsReadAsWindowsSavesIt) {
  const Dossier dossier = Dossier::parse("\xEF\xBB\xBF#group 3\r\n#pass 0\r\n4 2\r\n");
  EXPECT_EQ(dossier.to_text(), "#group 3\n#pass 0\n4 2\r\n");
}

TEST(Dossier, OfAPlainTestIsThatTest) {
  EXPECT_EQ(Dossier::parse("4 2\n").test, "4 2\n");
  EXPECT_EQ(Dossier{.test = "4 2\n"}.to_text(), "4 2\n");
}

TEST(PlainSpacing, KeepsTokensAndLines) {
  EXPECT_EQ(with_plain_spacing("\xEF\xBB\xBF\r\n 4\t 2 \r\n\r\n  101\r7"), "4 2\n101\n7\n");
  EXPECT_EQ(with_plain_spacing("4 2\n101\n"), "4 2\n101\n");
}

}  // namespace
}  // namespace kit::standalone

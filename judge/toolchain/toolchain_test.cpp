#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "judge/base/crypto.hpp"
#include "judge/toolchain/cache.hpp"
#include "judge/toolchain/java.hpp"
#include "judge/toolchain/precompiled.hpp"

namespace judge {
namespace {

bool make_100_kib(const fs::path& folder) {
  write_file(folder / "file", std::string(100 << 10, 'x'));
  return true;
}

TEST(Cache, MakesAnEntryOnceForManyJudges) {
  const TempFolder root;
  std::atomic<int> made = 0;
  std::atomic<int> whole = 0;
  const auto ask = [&] {
    const Cache cache(root.path());
    const auto entry = cache.obtain(
        digest({"key"}), [&](const fs::path& folder) { return ++made > 0 && make_100_kib(folder); });
    whole += fs::file_size(entry->folder / "file") == 100 << 10 ? 1 : 0;
  };
  std::vector<std::jthread> judges(8);
  for (auto& judge : judges) judge = std::jthread(ask);
  judges.clear();
  EXPECT_EQ(made, 1);
  EXPECT_EQ(whole, 8);
}

TEST(Cache, StaysWithinItsSizeButKeepsWhatIsInUse) {
  const TempFolder root;
  const Cache cache(root.path(), 1 << 20);
  const auto held = cache.obtain(digest({"held"}), make_100_kib);
  for (int i = 0; i < 50; ++i) cache.obtain(digest({std::to_string(i)}), make_100_kib);
  EXPECT_LE(files_below(root.path() / "kept").size(), 10U);
  EXPECT_TRUE(fs::exists(held->folder / "file"));
  EXPECT_TRUE(cache.find(digest({"49"})));
  EXPECT_FALSE(cache.find(digest({"0"})));
}

TEST(Cache, KeepsNothingOfAFailure) {
  const TempFolder root;
  const Cache cache(root.path());
  EXPECT_FALSE(cache.obtain(digest({"key"}), [](const fs::path& folder) { return !make_100_kib(folder); }));
  EXPECT_EQ(files_below(root.path()), std::vector{root.path() / "ledger"});
}

TEST(Cache, MakesAgainInPlaceWhatWasLeftHalfMade) {
  const TempFolder root;
  const Cache cache(root.path());
  const auto interrupted = [](const fs::path& folder) -> bool {
    write_file(folder / "half", "");
    throw std::runtime_error("interrupted");
  };
  EXPECT_THROW(cache.obtain_in_place(digest({"key"}), interrupted), std::runtime_error);
  const fs::path folder = cache.obtain_in_place(digest({"key"}), make_100_kib)->folder;
  EXPECT_EQ(files_below(folder), std::vector{folder / "file"});
  EXPECT_EQ(cache.obtain_in_place(digest({"key"}), interrupted)->folder, folder);
}

TEST(PrecompiledHeader, IsUsedOnlyWhereItCannotChangeTheMeaning) {
  const auto usable = [](const std::string& before) {
    const Source source{.files = {{"a.cpp", before + "#include <bits/stdc++.h>\n"}, {"problem.h", ""}},
                        .stub = SourceFile{}};
    return starts_with_standard_library(source);
  };
  for (const char* harmless : {"", "// a\r\n/* b */\n", "#include \"problem.h\"\n", "# include<vector>\n"}) {
    EXPECT_TRUE(usable(harmless)) << harmless;
  }
  for (const char* risky : {"#define NDEBUG\n", "#pragma GCC optimize(\"O3\")\n", "#if 0\n", "// a \\\n",
                            "/*", "//", "int y1;\n", "#include \"other.h\"\n", "#include <complex.h>\n"}) {
    EXPECT_FALSE(usable(risky)) << risky;
  }
}

TEST(Java, NamesTheFileAfterItsPublicClass) {
  EXPECT_EQ(java_public_class(
                "class A { public class B { char c = '}'; } } /* public class C */ public final class D {}"),
            "D");
  EXPECT_EQ(java_public_class(R"(class A { String s = "\"} public class B"; })"), "Main");
  EXPECT_EQ(java_public_class("/* never closed"), "Main");
}

}  // namespace
}  // namespace judge

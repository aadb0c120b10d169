#include "judge/package/unzip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "judge/package/test_package.hpp"

namespace judge {
namespace {

using testing::HasSubstr;

class UnzipTest : public PackageTest {
 protected:
  // Content that starts with "->" makes a link.
  void write_zip(const std::vector<std::pair<std::string, std::string>>& files) const {
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_open_filename(zip, root().c_str());
    for (const auto& [name, content] : files) {
      const bool link = content.starts_with("->");
      archive_entry* entry = archive_entry_new();
      archive_entry_set_pathname(entry, name.c_str());
      archive_entry_set_mode(entry, (link ? AE_IFLNK : AE_IFREG) | 0644);
      archive_entry_set_size(entry, std::ssize(content));
      if (link) archive_entry_set_symlink(entry, content.substr(2).c_str());
      archive_write_header(zip, entry);
      if (!link) archive_write_data(zip, content.data(), content.size());
      archive_entry_free(entry);
    }
    archive_write_free(zip);
  }
};

TEST_F(UnzipTest, JudgesAPackageWithOrWithoutATopFolder) {
  for (const std::string top : {"", "top/"}) {
    write_zip({{top + "problem.yaml", ""},
               {top + "data/secret/é.in", "1\n"},
               {top + "data/secret/é.ans", "->é.in"},
               {"__MACOSX/x", ""}});
    EXPECT_EQ(judge_script("echo 1").verdict, Verdict::AC);
  }
}

TEST_F(UnzipTest, WritesNothingOutside) {
  const fs::path outside = temp_.path() / "outside";
  fs::create_directory(outside);
  for (const std::string& name :
       {(outside / "file").string(), "a/../../../.." + (outside / "file").string()}) {
    write_zip({{name, "text"}});
    EXPECT_THAT(refusal(), HasSubstr("lies outside"));
  }
  for (const char* content : {"text", "->target"}) {
    write_zip({{"link", "->" + outside.string()}, {"link/file", content}});
    EXPECT_THAT(refusal(), HasSubstr("File exists"));
  }
  EXPECT_TRUE(fs::is_empty(outside));
}

TEST_F(UnzipTest, RefusesTooMuchBeforeWriting) {
  const TempFolder target;
  write_zip({{"a", std::string(1 << 20, ' ')}, {"b", " "}});
  EXPECT_THROW(unzip(root(), target.path(), {.mib = 1}), kit::InputError);
  EXPECT_THROW(unzip(root(), target.path(), {.entries = 1}), kit::InputError);
  EXPECT_TRUE(fs::is_empty(target.path()));
  write_file(root(), "no zip");
  EXPECT_THAT(refusal(), HasSubstr("cannot be read as a zip file"));
}

}  // namespace
}  // namespace judge

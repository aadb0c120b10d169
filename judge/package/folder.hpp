#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/package/yaml.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

// The text without a byte-order mark and with Unix line ends. Binary data stays as it is.
std::string as_unix_text(std::string text);

// A package's files, from a folder or a zip. No link is followed out of it.
// Paths are taken from the root, unless they are absolute. Every failure is an InputError.
class PackageFolder {
 public:
  explicit PackageFolder(const fs::path& given);

  const std::string& name() const { return name_; }
  const fs::path& root() const { return root_; }
  // For what is made from the package; it lives as long as this does.
  const fs::path& scratch() const { return scratch_.path(); }

  bool has(const fs::path& path) const { return fs::exists(root_ / path); }
  // What a folder holds, in the order of the names, without hidden files. Nothing if it is missing.
  std::vector<fs::path> list(const fs::path& folder) const;
  // A path that can be opened, spelled from the user's own where there is one.
  fs::path short_path(const fs::path& path) const;
  // The path as the user knows it.
  std::string shown(const fs::path& path) const;
  [[noreturn]] void fail(const fs::path& path, std::string_view cause) const;

  // Defines {{name}} for the readers below.
  void define(const std::string& name, std::string value) { constants_[name] = std::move(value); }
  bool has_constants() const { return !constants_.empty(); }
  std::string with_constants(std::string_view text) const;

  // As Unix text.
  std::string text_of(const fs::path& file, std::size_t most_mib = 256);
  // Absent if the file is missing.
  Yaml yaml(const fs::path& file);
  // A file, or all files below a folder.
  std::vector<SourceFile> sources(const fs::path& path);
  // Makes `text` count in the fingerprint, as everything does that the two readers have read.
  void note(std::string_view text);
  const std::string& fingerprint() const { return fingerprint_; }

 private:
  void refuse_outward_links(const fs::path& part);

  TempFolder scratch_;
  fs::path given_;
  fs::path root_;
  std::string name_;
  std::map<std::string, std::string, std::less<>> constants_;
  std::string fingerprint_;
  std::set<fs::path> checked_folders_;
};

// The absolute path with every link resolved, except one that the path itself names.
fs::path real_place(const fs::path& path);

// Whether `path` is `folder` or lies below it, going by their spelling alone.
bool lies_in(const fs::path& path, const fs::path& folder);

}  // namespace judge

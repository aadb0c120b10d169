#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/toolchain/language.hpp"

namespace judge {

struct SourceFile {
  std::string name;  // relative
  std::string content;
};

// Everything that goes into one program.
struct Source {
  const Language* language = nullptr;  // null for a ready executable, which is the only file
  // The first is the entry point. Those with the language's endings are compiled.
  std::vector<SourceFile> files;
  // C or C++ that is linked in only if the files define no main.
  std::optional<SourceFile> stub;
  // What the user calls the first file, for the compiler's messages.
  std::string shown_name;
  // Why the problem does not take it, which makes it a compile error.
  std::string objection;
  fs::path origin;  // the file or folder that it was read from, if any

  // Adds a file, or replaces the one of that name.
  void lay_over(SourceFile file);
  // Makes one of `files` the entry point.
  void start_at(std::vector<SourceFile>::iterator entry);
};

// Reads a source file, an executable, or a folder that holds the sources of one program.
// A lone source file gets a fixed name, so that its content alone identifies it.
// Throws InputError if it is none of these. An empty `language` means: go by the ending.
Source read_source(const fs::path& path, const Languages& languages, std::string_view language = "");

}  // namespace judge

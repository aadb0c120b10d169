#include "judge/toolchain/precompiled.hpp"

#include <algorithm>

#include "protocols/kit/text.hpp"

namespace judge {
namespace {

// False at a backslash, which could join the next line to a comment.
bool skip_comments(std::string_view& text) {
  for (;;) {
    while (!text.empty() && kit::is_space(text.front())) text.remove_prefix(1);
    if (!text.starts_with("//") && !text.starts_with("/*")) return true;
    const std::size_t end = text[1] == '/' ? text.find_first_of("\r\n") : text.find("*/", 2);
    if (end == std::string_view::npos || text.substr(0, end).find('\\') != std::string_view::npos)
      return false;
    text.remove_prefix(end + (text[1] == '/' ? 0 : 2));
  }
}

bool take_word(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t", word.size())));
  return true;
}

}  // namespace

bool starts_with_standard_library(const Source& source) {
  // Only built-in problems have a stub. Any other file could be a header of the source's own.
  if (source.files.size() > 1 && !source.stub) return false;
  std::string_view text = source.files.front().content;
  while (skip_comments(text) && take_word(text, "#") && take_word(text, "include")) {
    const std::size_t end = text.find_first_of(">\"", 1);
    if (end == std::string_view::npos) return false;
    const std::string_view header = text.substr(1, end - 1);
    if (header == "bits/stdc++.h") return true;
    const bool standard = header.find_first_of("./") == std::string_view::npos;
    const bool problems_own =
        std::ranges::count(source.files.begin() + 1, source.files.end(), header, &SourceFile::name) > 0;
    if (!standard && !problems_own) return false;
    text.remove_prefix(end + 1);
  }
  return false;
}

}  // namespace judge

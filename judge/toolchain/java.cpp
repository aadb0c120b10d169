#include "judge/toolchain/java.hpp"

#include <algorithm>
#include <cctype>

namespace judge {
namespace {

bool is_java_letter(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80; }

// A word, a comment, a literal or one other character.
std::size_t java_token_size(std::string_view text) {
  const auto through = [&](std::string_view end, std::size_t from) {
    return std::min(text.find(end, from), text.size() - end.size()) + end.size();
  };
  if (text.starts_with("//")) return through("\n", 2);
  if (text.starts_with("/*")) return through("*/", 2);
  if (text.starts_with(R"(""")")) return through(R"(""")", 3);
  if (text[0] == '"' || text[0] == '\'') {
    std::size_t size = 1;
    while (size < text.size() && text[size] != text[0]) size += text[size] == '\\' ? 2 : 1;
    return std::min(size + 1, text.size());
  }
  return std::max<std::size_t>(1, std::ranges::find_if_not(text, is_java_letter) - text.begin());
}

}  // namespace

std::string java_public_class(std::string_view source) {
  constexpr std::size_t longest_name = 200;  // it becomes a file's name
  int depth = 0;
  bool is_public = false;
  bool name_follows = false;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, java_token_size(source));
    source.remove_prefix(token.size());
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (depth != 0 || !is_java_letter(token[0])) continue;
    if (name_follows) return std::string(token.substr(0, longest_name));
    is_public |= token == "public";
    name_follows =
        is_public && (token == "class" || token == "enum" || token == "interface" || token == "record");
  }
  return "Main";
}

std::string java_main_class(const fs::path& folder, const std::string& preferred) {
  using namespace std::string_view_literals;
  std::string best = preferred;
  int best_rank = 0;
  for (const fs::path& file : files_below(folder)) {
    if (file.extension() != ".class") continue;
    // A class file spells out each method's name, after its length, and each signature.
    const std::string code = read_file(file);
    if (code.find("\0\4main"sv) == std::string::npos ||
        code.find("([Ljava/lang/String;)V") == std::string::npos) {
      continue;
    }
    const int rank = file.stem() == preferred ? 3 : file.stem() == "Main" ? 2 : 1;
    if (rank <= best_rank) continue;
    best_rank = rank;
    best = file.lexically_relative(folder).replace_extension();
  }
  return best;
}

}  // namespace judge

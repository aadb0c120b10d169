#include "judge/base/display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/nowide/utf/utf.hpp>
#include <cctype>
#include <numeric>

#include "protocols/kit/text.hpp"

namespace judge {
namespace {

std::string escape_controls(std::string_view text, std::string_view kept) {
  namespace utf = boost::nowide::utf;
  std::string safe;
  for (const char* next = text.begin(); next != text.end();) {
    const char* start = next;
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0) || code > 0x10ffff;
    const bool reverses_text = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    if ((control || reverses_text) && kept.find(*start) == std::string_view::npos) {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(*start));
      next = start + 1;
    } else {
      safe.append(start, next);
    }
  }
  return safe;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (std::tolower(letter) == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string printable(std::string_view text) { return escape_controls(text, ""); }
std::string printable_lines(std::string_view text) { return escape_controls(text, "\n\t"); }

std::string unknown_name(std::string_view kind, std::string_view word,
                         const std::vector<std::string>& known) {
  const auto distance = [&](const std::string& name) {
    return name.starts_with(word) ? 1 : edit_distance(word, name);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  const std::string advice = nearest != known.end() && distance(*nearest) <= 2
                                 ? fmt::format("did you mean {}?", *nearest)
                                 : fmt::format("choose from {}", fmt::join(known, ", "));
  return fmt::format("unknown {} {}; {}", kind, kit::quote(word, 200), advice);
}

}  // namespace judge

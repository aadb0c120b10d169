#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/kit/text.hpp"

namespace judge {

// Takes the leading white space, or the leading run of anything else, off `text`.
inline std::string_view take_run(std::string_view& text, bool of_spaces) {
  const auto end = std::ranges::find_if(text, [&](char c) { return kit::is_space(c) != of_spaces; });
  const std::string_view run(text.begin(), end);
  text.remove_prefix(run.size());
  return run;
}

// Empty at the end.
inline std::string_view take_word(std::string_view& text) {
  take_run(text, true);
  return take_run(text, false);
}

inline std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text))
    words.emplace_back(word);
  return words;
}

constexpr char small_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

inline std::string in_small_letters(std::string text) {
  std::ranges::transform(text, text.begin(), small_letter);
  return text;
}

inline bool has_word(const std::vector<std::string>& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

// The last line that is not blank, clipped to suit a message.
inline std::string last_line(std::string_view text) {
  constexpr std::size_t most = 300;
  while (!text.empty() && kit::is_space(text.back())) text.remove_suffix(1);
  text.remove_prefix(text.rfind('\n') + 1);
  return std::string(text.substr(0, most)) + (text.size() > most ? "..." : "");
}

}  // namespace judge

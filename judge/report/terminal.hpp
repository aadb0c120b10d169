// Results as a person reads them in a terminal.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

#include "judge/match/result.hpp"

namespace judge {

// Colours text if the stream is a terminal and NO_COLOR is unset or empty.
class Paint {
 public:
  explicit Paint(std::FILE* stream);

  std::string verdict(Verdict verdict, std::size_t width = 0) const;
  std::string bold(std::string_view text) const { return styled("1", text); }
  std::string faint(std::string_view text) const { return styled("2", text); }

 private:
  std::string styled(std::string_view style, std::string_view text) const;

  bool enabled_;
};

// Writes to stdout at once. Throws if it cannot.
void print(std::string_view text);

std::string format_score(double score);
// Empty for a maximum of 0, which stands for one without bound.
std::string out_of(double max_score, std::string_view slash = " / ");
std::string test_line(const TestResult& test, std::size_t name_width, const Paint& paint);
// The compiler's text or the subtasks, then the total.
std::string closing_lines(const Result& result, const Paint& paint);

}  // namespace judge

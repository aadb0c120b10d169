#pragma once

#include <string>
#include <string_view>

#include "protocols/kit/text.hpp"

namespace kit {

// Reads the tokens of a test file however it was saved (BOM, CRLF, tabs, blank lines).
// Every failure is an InputError that names the line. `what` is a noun phrase, such as "the flag".
class TestReader {
 public:
  explicit TestReader(std::string_view text);

  bool at_end() {
    while (next_ != end_ && is_space(*next_)) ++next_;
    return next_ == end_;
  }

  std::string_view token(std::string_view what);

  int integer(std::string_view what, int low, int high) {
    // Test files are mostly short plain numbers, so those are read here without a call.
    at_end();
    const char* scan = next_;
    int value = 0;
    while (scan != end_ && is_digit(*scan) && scan - next_ < 9) value = value * 10 + (*scan++ - '0');
    if (scan == next_ || scan == end_ || !is_space(*scan) || value < low || value > high) {
      return checked_integer(what, low, high);
    }
    last_ = next_;
    next_ = scan + 1;
    return value;
  }

  // How many tokens the line of the next token holds, from that token on.
  int tokens_on_line() const;
  void expect_end(std::string_view after);

  // The line of the token last read. It is counted on demand, so keep it out of loops.
  long line() const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  int checked_integer(std::string_view what, int low, int high);

  const char* begin_;
  const char* end_;
  const char* next_;
  const char* last_;
};

}  // namespace kit

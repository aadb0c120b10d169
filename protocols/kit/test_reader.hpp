#pragma once

#include <cstdint>
#include <span>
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

  int integer(std::string_view what, int low, int high);

  // For the bulk of a large file: these read as integer() does, several times as fast.
  void integers(std::string_view what, int low, int high, std::span<std::uint16_t> values);
  // Up to 64 integers, each 0 or 1. The first is the lowest bit.
  std::uint64_t bits(std::string_view what, int count);

  // How many tokens the line of the next token holds, from that token on.
  int tokens_on_line() const;
  void expect_end(std::string_view after);

  // The line of the token last read.
  long line() const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  const char* end_;
  const char* next_;
  const char* last_;
  // line() goes on from where it last counted to.
  mutable const char* counted_;
  mutable long line_ = 1;
};

}  // namespace kit

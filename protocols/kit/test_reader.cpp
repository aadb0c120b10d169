#include "protocols/kit/test_reader.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "protocols/kit/input_error.hpp"

namespace kit {
namespace {

// The first character is the lowest byte.
template <class Word>
Word characters_at(const char* text) {
  static_assert(std::endian::native == std::endian::little);
  Word word = 0;
  std::memcpy(&word, text, sizeof word);
  return word;
}

}  // namespace

TestReader::TestReader(std::string_view text)
    : end_(text.data() + text.size()), next_(without_bom(text).data()), last_(next_), counted_(next_) {
  if (text.substr(0, 8).find('\0') != std::string_view::npos) {
    fail("the file is UTF-16 or binary; save it as UTF-8 text");
  }
}

std::string_view TestReader::token(std::string_view what) {
  if (at_end()) fail("the file ends before " + std::string(what));
  last_ = next_;
  next_ = std::find_if(next_, end_, is_space);
  return {last_, next_};
}

int TestReader::integer(std::string_view what, int low, int high) {
  const std::string_view text = token(what);
  const auto value = parse_number<int>(text);
  if (!value || *value < low || *value > high) {
    fail(std::string(what) + " must be an integer from " + std::to_string(low) + " to " +
         std::to_string(high) + ", not " + quote(text));
  }
  return *value;
}

void TestReader::integers(std::string_view what, int low, int high, std::span<std::uint16_t> values) {
  const char* next = next_;
  for (std::uint16_t& slot : values) {
    // Up to three digits and a space are read without a branch on their number, which is unpredictable.
    if (end_ - next >= 4) {
      const std::uint32_t text = characters_at<std::uint32_t>(next);
      const int length = std::countr_zero(~text & 0x10101010U) / 8;  // digits have this bit, a space does not
      const auto aligned =
          static_cast<std::uint32_t>(std::uint64_t{text ^ 0x30303030U} << (24 - length % 4 * 8));
      const std::uint32_t digits = aligned & 0xFFFFFFU;
      const bool plain = aligned >> 24 == (' ' ^ '0') && ((digits | (digits + 0x060606U)) & 0xF0F0F0U) == 0;
      const auto value = static_cast<int>((digits & 15) * 100 + (digits >> 8 & 15) * 10 + (digits >> 16));
      if (plain && length > 0 && value >= low && value <= high) {
        slot = static_cast<std::uint16_t>(value);
        last_ = next;
        next += length + 1;
        continue;
      }
    }
    next_ = next;
    slot = static_cast<std::uint16_t>(integer(what, low, high));
    at_end();
    next = next_;
  }
  next_ = next;
}

std::uint64_t TestReader::bits(std::string_view what, int count) {
  constexpr std::uint64_t ones = 0x0001000100010001;
  std::uint64_t result = 0;
  for (int done = 0; done < count;) {
    const std::uint64_t text =
        count - done >= 4 && end_ - next_ >= 8 ? characters_at<std::uint64_t>(next_) : 0;
    if ((text & ~ones) == ones * ('0' + (' ' << 8))) {
      // The product gathers the low bits of "a b c d " at bits 48 to 51.
      result |= ((text & ones) * 0x0001000200040008 >> 48) << done;
      last_ = next_ + 6;
      next_ += 8;
      done += 4;
    } else {
      result |= static_cast<std::uint64_t>(integer(what, 0, 1)) << done++;
      at_end();
    }
  }
  return result;
}

int TestReader::tokens_on_line() const {
  int count = 0;
  bool inside = false;
  for (const char* c = std::find_if_not(next_, end_, is_space); c != end_ && *c != '\n' && *c != '\r'; ++c) {
    if (!inside && !is_space(*c)) ++count;
    inside = !is_space(*c);
  }
  return count;
}

void TestReader::expect_end(std::string_view after) {
  if (!at_end()) fail("unexpected " + quote(token("")) + " after " + std::string(after));
}

long TestReader::line() const {
  const std::string_view fresh(std::exchange(counted_, last_), last_);
  for (auto at = fresh.find('\n'); at != std::string_view::npos; at = fresh.find('\n', at + 1)) ++line_;
  return line_;
}

void TestReader::fail(const std::string& cause) const { throw InputError(line(), cause); }

}  // namespace kit

#include "protocols/kit/test_reader.hpp"

#include <algorithm>

#include "protocols/kit/input_error.hpp"

namespace kit {

TestReader::TestReader(std::string_view text)
    : begin_(without_bom(text).data()), end_(text.data() + text.size()), next_(begin_), last_(begin_) {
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

int TestReader::checked_integer(std::string_view what, int low, int high) {
  const std::string_view text = token(what);
  const auto value = parse_number<int>(text);
  if (!value || *value < low || *value > high) {
    fail(std::string(what) + " must be an integer from " + std::to_string(low) + " to " +
         std::to_string(high) + ", not " + quote(text));
  }
  return *value;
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

long TestReader::line() const { return 1 + std::count(begin_, last_, '\n'); }

void TestReader::fail(const std::string& cause) const { throw InputError(line(), cause); }

}  // namespace kit

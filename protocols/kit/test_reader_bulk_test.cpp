#include <gtest/gtest.h>

#include <vector>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/random.hpp"
#include "protocols/kit/test_reader.hpp"

namespace kit {
namespace {

// Mostly plain numbers up to `high`, with a few of everything else.
std::string rough_numbers(int high, Random& random) {
  std::string text;
  for (int count = random.between(10, 40); count > 0; --count) {
    text += random.below(12) == 0 ? random.pick<std::string>({"\n", "\r\n", "\t", " ", "+", "00"}) : "";
    text += std::to_string(random.between(0, high)) + " ";
  }
  text[random.below(text.size())] = static_cast<char>(random.between(1, 255));
  return text;
}

// What `read` returns, then where the reader stands; or the error.
template <class Read>
std::string outcome_of(const std::string& text, Read read) {
  try {
    TestReader reader(text);
    std::string outcome = testing::PrintToString(read(reader));
    outcome += " line " + std::to_string(reader.line());
    return outcome + " " + std::string(reader.token("the next"));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(BulkReading, IntegersAreReadAsOneByOne) {
  SeededRandom random("integers");
  for (int round = 0; round < 5000; ++round) {
    const std::string text = rough_numbers(random.pick<int>({9, 120, 1010}), random);
    const int low = random.between(0, 1);
    std::vector<std::uint16_t> values(random.between(0, 20));
    const std::string singly = outcome_of(text, [&](TestReader& reader) {
      for (auto& value : values) value = static_cast<std::uint16_t>(reader.integer("it", low, 990));
      return values;
    });
    values.assign(values.size(), 0);
    const std::string together = outcome_of(text, [&](TestReader& reader) {
      reader.integers("it", low, 990, values);
      return values;
    });
    ASSERT_EQ(together, singly) << text;
  }
}

TEST(BulkReading, BitsAreReadAsOneByOne) {
  SeededRandom random("bits");
  for (int round = 0; round < 5000; ++round) {
    const std::string text = rough_numbers(1, random);
    const int count = random.between(0, 30);
    const std::string singly = outcome_of(text, [&](TestReader& reader) {
      std::uint64_t bits = 0;
      for (int i = 0; i < count; ++i) bits |= static_cast<std::uint64_t>(reader.integer("it", 0, 1)) << i;
      return bits;
    });
    ASSERT_EQ(outcome_of(text, [&](TestReader& reader) { return reader.bits("it", count); }), singly) << text;
  }
}

}  // namespace
}  // namespace kit

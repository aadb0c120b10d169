// Decides which tests of an earlier result still stand.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/match/task.hpp"

namespace judge {

// The tests whose transcripts are kept.
enum class Keep {
  none,
  failures,  // and one that passes, as an example
  all,
};

// Empty text is the default. Throws InputError.
Keep parse_keep(std::string_view text);
std::string_view keep_name(Keep keep);

// A place for each of the task's tests, empty while it is still to be judged.
using TestSlots = std::vector<std::optional<TestResult>>;

// A test stands if its name and key are unchanged, it was no JE, and it has the evidence asked for.
TestSlots reusable_tests(std::vector<TestResult> earlier, const std::vector<TestInfo>& tests, Keep keep);

// Whether a passing test has its evidence.
bool has_example(const TestSlots& slots);
// The first passing test, unless there is an example already.
std::optional<std::size_t> example_to_record(const TestSlots& slots);

}  // namespace judge

// What a jury's own submission should get, as told by its folder's name and by tags in its source.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/match/result.hpp"

namespace judge {

struct Expectation {
  struct Range {
    double low = 0;
    double high = 0;
  };

  std::vector<Verdict> verdicts;  // any one of them; empty if none is stated
  std::optional<Range> score;
};

// The verdicts that a name such as WA, wrong_answer or WRONG-ANSWER stands for; none if it is unknown.
std::vector<Verdict> verdicts_called(std::string_view name);

// Reads the tags `@EXPECTED_RESULTS@: WA, PARTIAL` and `@EXPECTED_SCORE@: 21` or `52..54`.
// Throws InputError for a malformed one.
Expectation parse_expectation(std::string_view source);
// The same for a file, or for all files of a folder.
Expectation read_expectation_tags(const fs::path& submission);

// Nothing if the result meets the expectation. A JE meets none.
std::optional<std::string> describe_miss(const Expectation& expected, const Result& result);

// The whole rule: tags first, then the nearest folder that is named after a verdict.
// To have no expectation, or a malformed one, is a miss too.
std::optional<std::string> missed_expectation(const fs::path& submission, const Result& result);

}  // namespace judge

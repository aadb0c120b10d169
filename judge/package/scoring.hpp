#pragma once

#include <optional>
#include <span>

#include "judge/match/result.hpp"
#include "judge/package/package.hpp"

namespace judge {

// What the jury wrote about an accepted test.
struct Award {
  std::optional<std::string> points;
  std::optional<std::string> multiplier;
};

// Throws JuryFailure if the award is nonsense, or not allowed for this test.
double score_of(const Case& test, const Award& award);

// `results` has one entry for each of `tests`. A maximum that has no bound is given as 0.
// Throws JuryFailure if a group's score leaves its range.
kit::Total total_of(const Group& root, std::span<const Case> tests, std::span<const TestResult> results);

// The score of every group, by name.
std::map<std::string, double> scores_of_groups(const Group& root, std::span<const Case> tests,
                                               std::span<const TestResult> results);

}  // namespace judge

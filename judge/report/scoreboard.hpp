// A contest's ranking. It keeps one short row of each result, so that any number of them fit in memory.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/match/result.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

struct Standing {
  std::string submission;
  std::string language;
  std::optional<Verdict> verdict;   // nothing while it is not judged
  std::optional<kit::Total> total;  // nothing then, and after a JE
  bool ran = false;
  double cpu_seconds = 0;  // of the worst test
  long memory_kib = 0;
  std::string cause;     // of the verdict, in one line
  std::string evidence;  // for that cause, or else of a passing test
  int rank = 0;          // 0 without a total
};

Standing standing_of(const Result& result);

// Sorts by score, otherwise keeping the order. Equal scores share a rank: 1, 2, 2, 4.
void rank(std::vector<Standing>& standings);

// The subtasks that any row has, in order.
std::vector<std::string> group_names(const std::vector<Standing>& standings);
std::optional<double> group_score(const Standing& standing, const std::string& group);

// The table of ranked standings, then the cause of each JE.
std::string scoreboard_text(const std::vector<Standing>& standings, const Paint& paint);

}  // namespace judge

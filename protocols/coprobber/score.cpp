#include "protocols/coprobber/score.hpp"

#include <algorithm>

namespace coprobber {
namespace {

struct Subtask {
  const char* name;
  double points;
  bool counts_partial;
  bool (*admits)(const Map&);
};

constexpr std::array<Subtask, 4> all_subtasks = {{
    {"1", 16, false, [](const Map& map) { return map.is_tree(); }},
    {"2", 14, false, [](const Map& map) { return map.is_grid(); }},
    {"3", 30, true, [](const Map& map) { return map.size() <= medium_corners; }},
    {"4", 40, true, [](const Map&) { return true; }},
}};

double share_of(const kit::TestScore& test, const Subtask& subtask) {
  if (test.verdict == kit::Verdict::AC) return 1;
  return test.verdict == kit::Verdict::PARTIAL && subtask.counts_partial ? partial_share : 0;
}

}  // namespace

std::vector<std::string> subtasks_of(const Map& map) {
  std::vector<std::string> names;
  for (const Subtask& subtask : all_subtasks) {
    if (subtask.admits(map)) names.emplace_back(subtask.name);
  }
  return names;
}

kit::Total total_score(std::span<const kit::TestScore> tests) {
  kit::Total total;
  for (const Subtask& subtask : all_subtasks) {
    std::optional<double> lowest;
    for (const kit::TestScore& test : tests) {
      if (std::find(test.groups.begin(), test.groups.end(), subtask.name) == test.groups.end()) continue;
      lowest = std::min(lowest.value_or(1), share_of(test, subtask));
    }
    if (!lowest) continue;
    total.groups.push_back({subtask.name, subtask.points * *lowest, subtask.points});
    total.score += total.groups.back().score;
    total.max_score += subtask.points;
  }
  return total;
}

}  // namespace coprobber

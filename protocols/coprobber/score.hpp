#pragma once

#include <span>
#include <string>
#include <vector>

#include "protocols/coprobber/map.hpp"
#include "protocols/kit/problem.hpp"

namespace coprobber {

// For a right start that no catch follows.
inline constexpr double partial_share = 0.3;
// The largest map of subtask 3.
inline constexpr int medium_corners = 100;

std::vector<std::string> subtasks_of(const Map& map);
kit::Total total_score(std::span<const kit::TestScore> tests);

}  // namespace coprobber

#pragma once

#include <array>
#include <span>
#include <string_view>

#include "protocols/kit/problem.hpp"

namespace spy {

// Entry i is the bits a game that earn i points.
using ScoreTable = std::array<double, 10>;

inline constexpr std::string_view contest_table = "0,1,100,300,450,600,700,750,800,825";
inline constexpr double max_test_score = 10;

// Throws InputError unless `text` is ten rising numbers from 0, separated by commas.
ScoreTable parse_score_table(std::string_view text);

double test_score(const ScoreTable& table, long bits, long games, long losses);
kit::Total total_score(std::span<const kit::TestScore> tests);

}  // namespace spy

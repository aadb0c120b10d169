#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/report/scoreboard.hpp"

namespace judge {

// Outside text as a field that no spreadsheet takes for a formula.
std::string csv_text_field(std::string_view text);

// Ranked standings as RFC 4180 has it, after the byte order mark by which Excel knows UTF-8.
std::string scoreboard_csv(const std::vector<Standing>& standings);

}  // namespace judge

// The contest's own file format: the map, then optionally whether the cop wins, then optionally the
// robber's table.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/coprobber/robber.hpp"

namespace coprobber {

struct TestFile {
  Map map;
  std::optional<bool> cop_wins;
  std::optional<RobberTable> robber;
  long flag_line = 0;
  std::vector<long> table_lines;  // one for each row
};

// Checks all that needs no solving. Throws InputError.
TestFile parse_test_file(std::string_view text);

// A map on which the cop catches this robber.
std::string to_text(const Map& map, const RobberTable& robber);
// The map, its flag and, if the cop wins, an optimal robber.
std::string to_text(const Solution& solution, kit::Random& ties);

}  // namespace coprobber

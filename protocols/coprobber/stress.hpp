// One optimal robber does not show that a cop always catches. The other robbers that `judge stress` tries
// are written into the test's table, so a saved test fails again under `judge run`.
#pragma once

#include <string>
#include <vector>

#include "protocols/coprobber/pursuit.hpp"

namespace coprobber {

// A test file whose robber is optimal, or starts anywhere, or also strays on some or all of his moves.
std::string with_varied_robber(const Map& map, kit::Random& random);

// Test files with fewer corners or streets and as nearly as possible the same robber, or with the plain
// optimal one. They stay in the test's subtasks.
std::vector<std::string> simpler_tests(const Pursuit& test, kit::Random& random);

}  // namespace coprobber

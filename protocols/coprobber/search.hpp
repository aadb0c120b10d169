// Maps found with the solver's help. Effort is counted in steps, never in time, so a seed fixes the result.
#pragma once

#include "protocols/coprobber/map.hpp"
#include "protocols/kit/random.hpp"

namespace coprobber {

// Two maps, one street apart, with different winners.
struct NearMiss {
  Map won;
  Map lost;
};

// Changes streets at random, starting from a map of at least 6 corners on which the cop wins.
NearMiss find_near_miss(Map map, kit::Random& random);

// Climbs towards the longest chase on a small core with a tail, then draws the tail out to `size` corners.
Map find_long_chase(int size, kit::Random& random);

}  // namespace coprobber

// The steps that the families and the searches build maps from.
#pragma once

#include <utility>

#include "protocols/coprobber/map.hpp"
#include "protocols/kit/random.hpp"

namespace coprobber {

// One of the last `window` corners. A small window makes a long map.
int recent_corner(const Map& map, int window, kit::Random& random);
// Distinct ones.
std::pair<int, int> two_corners(const Map& map, kit::Random& random);
// Keeps each corner with this chance.
CornerSet random_subset(const CornerSet& corners, int percent, kit::Random& random);

// Hangs a path on the last corner, to make `size` corners in all.
Map with_tail(Map map, int size);

// Each new corner gets some of the neighbours of a recent one, its parent, from which the cop can guard it.
struct Growth {
  int window;
  int percent;             // of the parent's neighbours
  int span = max_corners;  // how far back they may lie
  // If so, a cop who could catch even a waiting robber still can. If not, the winner stays the same.
  bool joins_parent = true;
};

Map grow(Map map, int size, Growth growth, kit::Random& random);

}  // namespace coprobber

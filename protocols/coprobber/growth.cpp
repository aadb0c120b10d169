#include "protocols/coprobber/growth.hpp"

#include <algorithm>

namespace coprobber {

int recent_corner(const Map& map, int window, kit::Random& random) {
  return random.between(std::max(0, map.size() - window), map.size() - 1);
}

std::pair<int, int> two_corners(const Map& map, kit::Random& random) {
  const int first = random.between(0, map.size() - 1);
  return {first, (first + random.between(1, map.size() - 1)) % map.size()};
}

CornerSet random_subset(const CornerSet& corners, int percent, kit::Random& random) {
  CornerSet subset;
  corners.for_each([&](int corner) {
    if (random.between(1, 100) <= percent) subset.insert(corner);
  });
  return subset;
}

Map with_tail(Map map, int size) {
  while (map.size() < size) map.add_corner(CornerSet::only(map.size() - 1));
  return map;
}

Map grow(Map map, int size, Growth growth, kit::Random& random) {
  while (map.size() < size) {
    const int parent = recent_corner(map, growth.window, random);
    const CornerSet too_old = CornerSet::first(std::max(0, map.size() - growth.span));
    CornerSet neighbours = random_subset(map.neighbours(parent) - too_old, growth.percent, random);
    if (growth.joins_parent) neighbours.insert(parent);
    if (!neighbours.empty()) map.add_corner(neighbours);
  }
  return map;
}

}  // namespace coprobber

#include "protocols/coprobber/families.hpp"

#include <algorithm>

#include "protocols/coprobber/growth.hpp"
#include "protocols/coprobber/search.hpp"

namespace coprobber {
namespace {

using kit::Random;

Map path(int size, Random& /*random*/) { return with_tail(Map(1), size); }

Map star(int size, Random& /*random*/) {
  Map map(size);
  for (int corner = 1; corner < size; ++corner) map.join(0, corner);
  return map;
}

Map tree(int size, Random& random) {
  const int window = random.pick<int>({4, 16, size});
  Map map(1);
  while (map.size() < size) map.add_corner(CornerSet::only(recent_corner(map, window, random)));
  return map;
}

Map wide_grid(int size, Random& /*random*/) { return Map::grid(2, size / 2); }
Map tall_grid(int size, Random& /*random*/) { return Map::grid(size / 3, 3); }

Map square_grid(int size, Random& /*random*/) {
  int side = 2;
  while ((side + 1) * (side + 1) <= size) ++side;
  return Map::grid(side, size / side);
}

Map cycle(int size, Random& random) {
  Map map = path(size, random);
  map.join(0, size - 1);
  return map;
}

Map clique_with_tail(int size, Random& /*random*/) {
  Map map(1);
  while (map.size() <= size / 2) map.add_corner(CornerSet::first(map.size()));
  return with_tail(std::move(map), size);
}

Map sparse(int size, Random& random) {
  Map map = tree(size, random);
  for (int extra = random.between(1 + size / 8, size); extra > 0; --extra) {
    const auto [a, b] = two_corners(map, random);
    map.join(a, b);
  }
  return map;
}

Map dense(int size, Random& random) {
  const int percent = random.between(30, 80);
  Map map = tree(size, random);
  for (int a = 1; a < size; ++a) {
    random_subset(CornerSet::first(a), percent, random).for_each([&](int b) { map.join(a, b); });
  }
  return map;
}

Map dominated(int size, Random& random) { return grow(Map(1), size, {.window = 6, .percent = 60}, random); }

Map dominated_dense(int size, Random& random) {
  return grow(Map(1), size, {.window = 4, .percent = 99, .span = 2 + size / 6}, random);
}

// The cop wins, but as a rule only because he may wait and the robber may not.
Map shadowed(int size, Random& random) {
  return grow(dominated(std::max(2, size / 4), random), size,
              {.window = 3 + size / 8, .percent = 75, .joins_parent = false}, random);
}

// The robber wins, though all but a few corners look like those of a map where he does not.
Map hidden_cycle(int size, Random& random) {
  const int length = random.between(5, std::min(size, 8));
  return grow(cycle(length, random), size, {.window = 10, .percent = 85}, random);
}

Map near_win(int size, Random& random) { return find_near_miss(shadowed(size, random), random).won; }
Map near_loss(int size, Random& random) { return find_near_miss(shadowed(size, random), random).lost; }

// A search for the longest chases found these six corners. With an even path, whose corners see them in
// turn, they make the chase almost twice as long as the map is large.
Map marathon(int size, Random& /*random*/) {
  Map map(6);
  for (const auto& [a, b] : {std::pair{0, 1}, {0, 2}, {1, 2}, {0, 3}, {3, 4}, {2, 5}}) map.join(a, b);
  for (int last = 0; map.size() + 2 <= size;) {
    const int even = map.add_corner(CornerSet::only(last));
    last = map.add_corner(CornerSet::only(even));
    map.join(even, 5);
    map.join(last, 3);
    map.join(last, 4);
  }
  map.join(map.size() - 1, 5);
  if (map.size() < size) map.add_corner(map.neighbours(1));
  return map;
}

// Slow to solve: a marathon's many rounds, on a map made dense by twins of its six corners.
Map crowded_marathon(int size, Random& random) {
  Map map = marathon(std::max(8, size / 2), random);
  while (map.size() < size) map.add_corner(map.neighbours(random.between(0, 5)));
  return map;
}

}  // namespace

Map Family::draw(int size, Random& random) const {
  Map map = build(size, random);
  if (keeps_labels) return map;
  std::vector<int> order = map.corners();
  random.shuffle(order);
  return map.select(order);
}

std::span<const Family> families() {
  static const std::vector<Family> all = {
      {"path", path, 2, {2, 500}},
      {"star", star, 2, {7, 500}},
      {"tree", tree, 2, {12, 100, 500}},
      // The smallest grid already defeats a cop who never waits, whatever the seed.
      {"wide-grid", wide_grid, 4, {4, 500}, true},
      {"tall-grid", tall_grid, 6, {30, 498}, true},
      {"square-grid", square_grid, 4, {9, 100, 484}, true},
      {"cycle", cycle, 3, {5, 100, 500}},
      {"clique-tail", clique_with_tail, 2, {60, 500}},
      {"sparse", sparse, 2, {20, 100, 500}},
      {"dense", dense, 2, {16, 100, 500}},
      {"dominated", dominated, 2, {15, 101, 500}},
      {"dominated-dense", dominated_dense, 2, {100, 500}},
      {"shadowed", shadowed, 2, {10, 100, 500}},
      {"hidden-cycle", hidden_cycle, 5, {40, 100, 500}},
      {"near-win", near_win, 6, {8, 30, 100, 500}},
      {"near-loss", near_loss, 6, {8, 30, 100, 500}},
      {"long-chase", find_long_chase, 4, {20, 100, 500}},
      {"marathon", marathon, 8, {100, 500}},
      {"crowded-marathon", crowded_marathon, 8, {100, 500}},
  };
  return all;
}

}  // namespace coprobber

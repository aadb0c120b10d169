#include "protocols/coprobber/search.hpp"

#include <algorithm>

#include "protocols/coprobber/growth.hpp"
#include "protocols/coprobber/score.hpp"
#include "protocols/coprobber/solver.hpp"

namespace coprobber {
namespace {

// A short walk's ends: a street between far corners would nearly always make a plain long cycle.
std::pair<int, int> close_corners(const Map& map, kit::Random& random) {
  const int first = random.between(0, map.size() - 1);
  int last = first;
  for (int steps = random.between(1, 4); steps > 0 || last == first; --steps) {
    last = random.pick(map.neighbours(last).list());
  }
  return {first, last};
}

}  // namespace

NearMiss find_near_miss(Map map, kit::Random& random) {
  // On a small map there is time to climb to a longer chase first, which hides the winner better.
  int longest = 0;
  for (int steps = map.size() <= medium_corners ? 250 : 0;; --steps) {
    Map changed = map;
    const auto [a, b] = steps > -4 ? close_corners(map, random) : two_corners(map, random);
    changed.toggle(a, b);
    if (!changed.connected()) continue;
    const Solution solution(changed);
    if (!solution.cop_wins() && steps <= 0) return {std::move(map), std::move(changed)};
    if (!solution.cop_wins() || (solution.optimal_moves() < longest && steps > 0)) continue;
    longest = solution.optimal_moves();
    map = std::move(changed);
  }
}

Map find_long_chase(int size, kit::Random& random) {
  Map core = with_tail(Map(1), size <= 24 ? size : 14);
  const int trial_size = std::min(size, 24);
  int longest = 0;
  for (int steps = 8 * core.size() * core.size(); steps > 0; --steps) {
    Map changed = core;
    for (int changes = random.between(1, 2); changes > 0; --changes) {
      const auto [a, b] = two_corners(core, random);
      changed.toggle(a, b);
    }
    if (!changed.connected()) continue;
    const Solution solution(with_tail(changed, trial_size));
    if (!solution.cop_wins() || solution.optimal_moves() < longest) continue;
    longest = solution.optimal_moves();
    core = std::move(changed);
  }
  return with_tail(std::move(core), size);
}

}  // namespace coprobber

#include "protocols/coprobber/robber.hpp"

#include <algorithm>
#include <numeric>

namespace coprobber {
namespace {

// A stable counting sort of `corners`, those where the robber lasts longest first.
std::vector<int> safest_first(const Solution& solution, int cop, const std::vector<int>& corners) {
  std::vector<int> lengths(corners.size());
  int longest = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    lengths[i] = solution.moves_to_catch(cop, corners[i]);
    if (lengths[i] != Solution::never) longest = std::max(longest, lengths[i]);
  }
  const auto rank = [&](int length) { return std::max(0, longest + 1 - length); };
  std::vector<int> places(longest + 3);
  for (const int length : lengths) ++places[rank(length) + 1];
  std::partial_sum(places.begin(), places.end(), places.begin());
  std::vector<int> sorted(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) sorted[places[rank(lengths[i])]++] = corners[i];
  return sorted;
}

}  // namespace

RobberTable optimal_robber(const Solution& solution, kit::Random* ties) {
  const Map& map = solution.map();
  RobberTable table(map.size());
  std::vector<int> corners = map.corners();
  for (int cop = 0; cop < map.size(); ++cop) {
    // Fresh ties for every row of a large map would cost more than solving it.
    if (ties != nullptr && (cop == 0 || map.size() <= 32)) ties->shuffle(corners);
    const std::vector<int> havens = safest_first(solution, cop, corners);
    table.set_start(cop, havens.front());
    // Each haven takes the robbers beside it who have found no better one.
    CornerSet undecided = CornerSet::first(map.size());
    undecided.flip(cop);
    for (auto haven = havens.begin(); !undecided.empty(); ++haven) {
      const CornerSet takers = undecided & map.neighbours(*haven);
      takers.for_each([&](int robber) { table.set_move(cop, robber, *haven); });
      undecided = undecided - takers;
    }
  }
  return table;
}

}  // namespace coprobber

#pragma once

#include <cstdint>
#include <vector>

#include "protocols/coprobber/map.hpp"

namespace coprobber {

// A connected map, solved. Lengths count the cop's moves under best play by both: a robber who is
// forced onto the cop costs him none. A cop who wins from one corner wins from all, by walking there.
class Solution {
 public:
  // The length of a chase that the robber escapes. It is greater than any other.
  static constexpr int never = 0xFFFF;

  explicit Solution(Map map);

  const Map& map() const { return map_; }
  bool cop_wins() const { return optimal_moves_ != never; }
  // From the cop's best start and the robber's best answer to it.
  int optimal_moves() const { return optimal_moves_; }
  // -1 if the robber escapes.
  int best_start() const { return best_start_; }

  // With the cop to move; 0 if both are on one corner.
  int moves_to_catch(int cop, int robber) const { return moves_[robber * size_ + cop]; }
  // The same with the robber to move.
  int moves_after_robber(int cop, int robber) const;
  // Where the cop does best to go, or stay.
  int best_cop_move(int cop, int robber) const;

 private:
  Map map_;
  int size_;
  std::vector<std::uint16_t> moves_;
  int optimal_moves_ = never;
  int best_start_ = -1;
};

}  // namespace coprobber

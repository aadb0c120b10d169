#pragma once

#include <string_view>
#include <vector>

#include "protocols/kit/random.hpp"
#include "protocols/spy/board.hpp"

namespace spy {

// Picks uniformly among the moves that colour at most k cells, and 1 1 when there are none.
class Ai {
 public:
  Ai(int k, std::string_view seed) : k_(k), random_(seed) {}

  Move choose(const Board& board) {
    board.list_small_moves(k_, choices_);
    return choices_.empty() ? losing_move : random_.pick(choices_);
  }

 private:
  int k_;
  kit::SeededRandom random_;
  std::vector<Move> choices_;
};

}  // namespace spy

#include "protocols/spy/board.hpp"

namespace spy {

void Board::play(Move move) {
  for (int c = move.column - 1; c < size_ && heights_[c] >= move.row; ++c) heights_[c] = move.row - 1;
}

void Board::list_small_moves(int most, std::vector<Move>& moves) const {
  moves.clear();
  for (int c = size_ - 1; c >= 0; --c) {
    int coloured = 0;
    int row_end = c + 1;
    for (int row = heights_[c]; row >= 1; --row) {
      // A move one row lower also colours that row, from this column to the row's end.
      while (row_end < size_ && heights_[row_end] >= row && row_end - c <= most) ++row_end;
      coloured += row_end - c;
      if (coloured > most) break;
      moves.push_back({c + 1, row});
    }
  }
  if (!moves.empty() && moves.back() == losing_move) moves.pop_back();
}

}  // namespace spy

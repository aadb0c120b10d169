#pragma once

#include <vector>

namespace spy {

struct Move {
  int column = 0;
  int row = 0;

  bool operator==(const Move&) const = default;
};

inline constexpr Move losing_move{1, 1};

// A game of Chomp. The uncoloured cells always form a staircase, so column heights describe it.
class Board {
 public:
  explicit Board(int size) : size_(size), heights_(size, size) {}

  void clear() { heights_.assign(size_, size_); }
  int size() const { return size_; }
  // How many cells of a column are uncoloured.
  int height(int column) const { return heights_[column - 1]; }

  bool contains(long long column, long long row) const {
    return column >= 1 && column <= size_ && row >= 1 && row <= size_;
  }
  bool is_coloured(Move move) const { return move.row > height(move.column); }
  void play(Move move);

  // Replaces `moves` with the moves, other than 1 1, that colour at most `most` cells: columns from
  // the right, each from the top. The AI draws an index into this list, so the order is fixed.
  void list_small_moves(int most, std::vector<Move>& moves) const;

 private:
  int size_;
  std::vector<int> heights_;
};

}  // namespace spy

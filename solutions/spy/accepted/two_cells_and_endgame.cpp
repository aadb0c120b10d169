// @EXPECTED_SCORE@: 79..81
//
// Chooses evenly among the moves of one or two cells. Once few cells are left, it solves the game
// and chooses among the winning moves.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <vector>

namespace {

constexpr int endgame_cells = 28;

// The uncoloured cells form a staircase: column c keeps its lowest heights[c] cells.
using Heights = std::vector<int>;

struct Move {
  int column = 0;
  int row = 0;
};

void colour(Heights& heights, Move move) {
  for (auto column = static_cast<std::size_t>(move.column - 1);
       column < heights.size() && heights[column] >= move.row; ++column) {
    heights[column] = move.row - 1;
  }
}

int cells_coloured(const Heights& heights, Move move) {
  int cells = 0;
  for (auto column = static_cast<std::size_t>(move.column - 1);
       column < heights.size() && heights[column] >= move.row; ++column) {
    cells += heights[column] - move.row + 1;
  }
  return cells;
}

// The moves that colour at most `limit` cells. `1 1` is among them only when nothing else is left.
std::vector<Move> moves_up_to(const Heights& heights, int limit) {
  std::vector<Move> moves;
  for (std::size_t column = 0; column < heights.size(); ++column) {
    for (Move move{static_cast<int>(column) + 1, heights[column]};
         move.row > (column == 0 ? 1 : 0) && cells_coloured(heights, move) <= limit; --move.row) {
      moves.push_back(move);
    }
  }
  return moves.empty() ? std::vector<Move>{{1, 1}} : moves;
}

// The moves after which the opponent has none of the same kind.
const std::vector<Move>& winning_moves(const Heights& heights) {
  static std::map<Heights, std::vector<Move>> known;
  const auto [entry, is_new] = known.try_emplace(heights);
  if (is_new) {
    for (const Move move : moves_up_to(heights, endgame_cells)) {
      Heights next = heights;
      colour(next, move);
      if (next[0] > 0 && winning_moves(next).empty()) {
        entry->second.push_back(move);
      }
    }
  }
  return entry->second;
}

std::vector<Move> options(const Heights& heights) {
  // On a tiny board, always playing the one winning move would never carry the message.
  const bool tiny_board = heights.size() * heights.size() <= endgame_cells;
  if (!tiny_board && std::accumulate(heights.begin(), heights.end(), 0) <= endgame_cells &&
      !winning_moves(heights).empty()) {
    return winning_moves(heights);
  }
  return moves_up_to(heights, 2);
}

// Each bit of the message keeps one half of the moves, until one move is left.
Move hide_bits(const std::vector<Move>& moves, const std::string& message, std::size_t& sent) {
  std::size_t begin = 0;
  for (std::size_t end = moves.size(); end - begin > 1; ++sent) {
    const bool bit = sent < message.size() && message[sent] == '1';
    (bit ? begin : end) = (begin + end) / 2;
  }
  return moves[begin];
}

void recover_bits(const std::vector<Move>& moves, Move played, std::string& message) {
  const auto found = std::find_if(moves.begin(), moves.end(), [&](Move move) {
    return move.column == played.column && move.row == played.row;
  });
  const auto index = static_cast<std::size_t>(found - moves.begin());
  for (std::size_t begin = 0, end = moves.size(); end - begin > 1;) {
    const bool bit = index >= (begin + end) / 2;
    message += bit ? '1' : '0';
    (bit ? begin : end) = (begin + end) / 2;
  }
}

Move read_move() {
  Move move;
  std::cin >> move.column >> move.row;
  return move;
}

void send_message(const Heights& clean_board) {
  std::string message;
  std::cin >> message;
  std::size_t sent = 0;
  for (int game = 1; sent < message.size(); ++game) {
    Heights heights = clean_board;
    for (bool our_turn = game % 2 == 1; heights[0] > 0; our_turn = !our_turn) {
      const Move move = our_turn ? hide_bits(options(heights), message, sent) : read_move();
      if (!std::cin) {
        return;
      }
      if (our_turn) {
        std::cout << move.column << ' ' << move.row << '\n' << std::flush;
      }
      colour(heights, move);
    }
  }
  std::cout << "0\n" << std::flush;
}

void recover_message(const Heights& clean_board, std::size_t length) {
  int games = 0;
  std::cin >> games;
  std::string message;
  for (int game = 1; game <= games; ++game) {
    Heights heights = clean_board;
    for (bool our_turn = game % 2 == 1; heights[0] > 0; our_turn = !our_turn) {
      const Move move = read_move();
      if (!std::cin) {
        return;
      }
      if (our_turn) {
        recover_bits(options(heights), move, message);
      }
      colour(heights, move);
    }
  }
  message.resize(length);  // The last game went on after the message had ended.
  std::cout << message << '\n';
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int run = 0;
  int n = 0;
  int k = 0;
  std::size_t m = 0;
  std::cin >> run >> n >> k >> m;
  const Heights clean_board(static_cast<std::size_t>(n), n);
  if (run == 1) {
    send_message(clean_board);
  } else {
    recover_message(clean_board, m);
  }
}

// @EXPECTED_SCORE@: 46..47
//
// Colours one cell a move, so that games last long, and hides bits in the choice of that cell.
// It makes no attempt to win.

#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

namespace {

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

// The moves that colour one cell. `1 1` is among them only when nothing else is left.
std::vector<Move> corners(const Heights& heights) {
  std::vector<Move> moves;
  moves.reserve(heights.size());
  for (std::size_t column = 0; column < heights.size(); ++column) {
    const int next_height = column + 1 < heights.size() ? heights[column + 1] : 0;
    if (heights[column] > next_height) {
      moves.push_back({static_cast<int>(column) + 1, heights[column]});
    }
  }
  return moves;
}

// The next bits of the message, lowest first, are the index of the move: as many bits as fit.
Move hide_bits(const std::vector<Move>& moves, const std::string& message, std::size_t& sent) {
  std::size_t index = 0;
  for (std::size_t bit = 1; 2 * bit <= moves.size(); bit *= 2, ++sent) {
    if (sent < message.size() && message[sent] == '1') {
      index += bit;
    }
  }
  return moves[index];
}

void recover_bits(const std::vector<Move>& moves, Move played, std::string& message) {
  std::size_t index = 0;
  while (index < moves.size() && moves[index].column != played.column) {
    ++index;
  }
  for (std::size_t bit = 1; 2 * bit <= moves.size(); bit *= 2) {
    message += (index & bit) != 0 ? '1' : '0';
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
      const Move move = our_turn ? hide_bits(corners(heights), message, sent) : read_move();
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
        recover_bits(corners(heights), move, message);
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

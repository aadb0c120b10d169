// @EXPECTED_SCORE@: 0
//
// Spells bits with the coordinates of its first move. The decoder forgets that they count from 1.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>

namespace {

struct Move {
  int column = 0;
  int row = 0;

  [[nodiscard]] bool ends_game() const { return column == 1 && row == 1; }
};

Move read_move() {
  Move move;
  std::cin >> move.column >> move.row;
  return std::cin ? move : Move{1, 1};
}

Move play(Move move) {
  std::cout << move.column << ' ' << move.row << '\n' << std::flush;
  return move;
}

int hide_bits(int span, const std::string& message, std::size_t& sent) {
  int coordinate = 1;
  for (int bit = 1; 2 * bit <= span; bit *= 2, ++sent) {
    coordinate += sent < message.size() && message[sent] == '1' ? bit : 0;
  }
  return coordinate;
}

void recover_bits(int span, int coordinate, std::string& message) {
  for (int bit = 1; 2 * bit <= span; bit *= 2) {
    message += (coordinate & bit) != 0 ? '1' : '0';
  }
}

void send_message(int span) {
  std::string message;
  std::cin >> message;
  std::size_t sent = 0;
  for (int game = 1; sent < message.size(); ++game) {
    if (game % 2 == 0) {
      read_move();
    }
    const int column = hide_bits(span, message, sent);
    const int row = hide_bits(span, message, sent);
    if (!play({column, row}).ends_game() && !read_move().ends_game()) {
      play({1, 1});
    }
  }
  std::cout << "0\n" << std::flush;
}

void recover_message(int span, std::size_t length) {
  int games = 0;
  std::cin >> games;
  std::string message;
  for (int game = 1; game <= games; ++game) {
    if (game % 2 == 0) {
      read_move();
    }
    Move move = read_move();
    recover_bits(span, move.column, message);
    recover_bits(span, move.row, message);
    while (!move.ends_game()) {
      move = read_move();
    }
  }
  message.resize(length);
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
  const int span = std::max(n / 2, 2);
  if (run == 1) {
    send_message(span);
  } else {
    recover_message(span, m);
  }
}

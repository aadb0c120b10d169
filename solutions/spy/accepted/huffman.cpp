// @EXPECTED_SCORE@: 90
//
// A cell is worth about 0.9 bits, so a move gets the weight 2^(-0.9 * cells coloured), and a Huffman
// code for those weights turns bits into moves. It makes no attempt to win.

#include <array>
#include <cstddef>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr int largest_move = 8;
constexpr std::array<int, largest_move> weight_by_size = {1000, 536, 287, 154, 82, 44, 24, 13};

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

// Node i is the leaf of moves[i]; the inner nodes follow, and the root is last.
struct Code {
  std::vector<Move> moves;
  std::vector<std::array<std::size_t, 2>> children;
};

Code huffman_code(const Heights& heights) {
  Code code{moves_up_to(heights, largest_move), {}};
  using Tree = std::pair<int, std::size_t>;  // Weight and root.
  std::priority_queue<Tree, std::vector<Tree>, std::greater<>> trees;
  for (const Move move : code.moves) {
    const auto size = static_cast<std::size_t>(cells_coloured(heights, move));
    trees.emplace(weight_by_size[size - 1], code.children.size());
    code.children.emplace_back();
  }
  while (trees.size() > 1) {
    const Tree zero = trees.top();
    trees.pop();
    const Tree one = trees.top();
    trees.pop();
    trees.emplace(zero.first + one.first, code.children.size());
    code.children.push_back({zero.second, one.second});
  }
  return code;
}

Move hide_bits(const Code& code, const std::string& message, std::size_t& sent) {
  std::size_t node = code.children.size() - 1;
  for (; node >= code.moves.size(); ++sent) {
    node = code.children[node][sent < message.size() && message[sent] == '1' ? 1 : 0];
  }
  return code.moves[node];
}

void recover_bits(const Code& code, Move played, std::string& message) {
  std::size_t node = 0;
  while (code.moves[node].column != played.column || code.moves[node].row != played.row) {
    ++node;
  }
  std::string path_to_root;
  for (std::size_t parent = code.moves.size(); parent < code.children.size(); ++parent) {
    const auto [zero, one] = code.children[parent];
    if (node == zero || node == one) {
      path_to_root += node == one ? '1' : '0';
      node = parent;
    }
  }
  message.append(path_to_root.rbegin(), path_to_root.rend());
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
      const Move move = our_turn ? hide_bits(huffman_code(heights), message, sent) : read_move();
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
        recover_bits(huffman_code(heights), move, message);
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

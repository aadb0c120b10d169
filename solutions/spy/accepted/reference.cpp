// @EXPECTED_SCORE@: 100
//
// A move drawn with probability p carries log2(1/p) bits. A game carries the most when each move is
// drawn in proportion to 2^value, where value is the bits that the rest of the game will carry.
//
// - Evaluator estimates that value from learned weights, for most of the game.
// - Endgame computes it exactly for the last few cells, less a penalty for losing. The score forgives
//   one loss, so the penalty is mild until that happens and prohibitive afterwards.
// - send and receive are an arithmetic coder run backwards: the message does the drawing.
//
// Both runs must derive the same odds, so all arithmetic is in integers.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace spy {

using std::size_t;
using std::uint64_t;

using Value = std::int64_t;  // A number of bits, in fixed point.
constexpr Value one_bit = 64;

constexpr size_t largest_move = 12;  // Before the endgame, larger ones would hardly ever be drawn.
constexpr size_t endgame_cells = 36;
constexpr Value first_loss_penalty = 256 * one_bit;
constexpr Value second_loss_penalty = one_bit << 40;

constexpr size_t window_steps = 8;
constexpr size_t window_patterns = size_t{1} << window_steps;
constexpr size_t zones_per_side = 16;
// A window or a zone shares its weight with its mirror image in the board's diagonal.
constexpr size_t zone_weights = zones_per_side * (zones_per_side + 1) / 2;
constexpr size_t window_weights = (window_patterns + (size_t{1} << (window_steps / 2))) / 2;
using Weights = std::array<int, zone_weights + window_weights>;

// Printed by spy_train: the zones, then the windows.
// clang-format off
constexpr Weights learned_weights = {
    58, 46, 34, 38, 41, 45, 39, 43, 48, 49, 41, 47, 49, 52, 52, 44, 49, 51, 52, 53, 53, 46, 50, 53,
    53, 53, 53, 54, 48, 53, 54, 55, 55, 53, 54, 55, 50, 53, 57, 56, 56, 54, 55, 54, 53, 53, 57, 59,
    57, 58, 56, 54, 54, 53, 52, 55, 58, 60, 61, 59, 57, 55, 54, 53, 52, 51, 58, 61, 61, 63, 60, 58,
    58, 54, 54, 52, 50, 49, 60, 62, 66, 63, 63, 61, 59, 56, 53, 52, 49, 48, 47, 62, 65, 67, 67, 64,
    63, 61, 58, 55, 51, 50, 48, 45, 44, 68, 65, 67, 69, 67, 65, 63, 61, 58, 55, 52, 49, 46, 42, 42,
    77, 67, 64, 60, 70, 68, 65, 64, 62, 60, 58, 52, 51, 47, 47, 46,-28,-18,-17,-11,-14, -7, -9, -7,
   -16, -5, -3, -3, -5, -2, -3, -4,-13,  1, -4,  0, -4,  2,  3,  1, -3,  5,  2,  3,  2,  3,  0,-15,
    -2, -4,  1, -2,  6,  4, -4,  4,  4,  3,  3,  5,  7, -5,  5,  2,  3,  1,  9,  6,  4,  6,  5,  1,
     3,  0,-13, -1, -2, -3,  4,  4, -6,  6,  4, -1,  7,  5, -2,  6,  2,  3,  9,  7,  2,  6,  3,  5,
     5, -6,  1,  3,  3,  3,  0,  3,  6,  5,  5,  0,  6,  5,  3,  2,  3,  3,  2, -2,-13, -2, -5,  2,
    -2,  2,  4,  3, -5,  4,  3,  2,  2,  7,  5, -3,  3,  2,  3,  7,  6,  2,  4,  3,  6,  2, -5,  2,
     2,  4,  2,  3,  4,  1,  2,  3,
};
// clang-format on

struct Move {
  size_t column = 0;  // From 0, as is the row.
  size_t row = 0;
};

// The uncoloured cells form a staircase. Columns that have none left are dropped.
struct Board {
  std::vector<size_t> heights;
  size_t cells;

  explicit Board(size_t n) : heights(n, n), cells(n * n) {}

  void play(Move move) {
    for (size_t column = move.column; height(column) > move.row; ++column) {
      cells -= heights[column] - move.row;
      heights[column] = move.row;
    }
    if (move.row == 0) {
      heights.resize(move.column);
    }
  }

  [[nodiscard]] size_t height(size_t column) const { return column < heights.size() ? heights[column] : 0; }

  // The moves that colour at most `limit` cells. The losing move is listed only when it is forced.
  [[nodiscard]] std::vector<Move> moves(size_t limit) const {
    std::vector<Move> found;
    found.reserve(2 * endgame_cells);
    for (size_t column = 0; column < heights.size(); ++column) {
      size_t coloured = 0;
      size_t row_end = column;
      for (size_t row = heights[column]; row-- > (column == 0 ? 1 : 0);) {
        while (height(row_end) > row && row_end - column <= limit) {
          ++row_end;
        }
        coloured += row_end - column;
        if (coloured > limit) {
          break;
        }
        found.push_back({column, row});
      }
    }
    if (found.empty()) {
      found.push_back({0, 0});
    }
    return found;
  }
};

// 2^(16 - shortfall), rounded down: the odds of a move that is so much worse than the best one.
inline uint64_t odds_for(Value shortfall) {
  static constexpr auto fractions = [] {
    constexpr uint64_t ratio = 4'248'701'965;  // 2^(32 - 1 / one_bit)
    std::array<uint64_t, one_bit> powers{uint64_t{1} << 32};
    for (size_t i = 1; i < powers.size(); ++i) {
      powers[i] = (powers[i - 1] * ratio) >> 32;
    }
    return powers;
  }();
  if (shortfall > 16 * one_bit) {
    return 0;
  }
  return fractions[static_cast<size_t>(shortfall % one_bit)] >> (16 + shortfall / one_bit);
}

// The moves open to us in one position, each with the bits that the game will carry after it.
struct Choice {
  std::vector<Move> moves;
  std::vector<Value> values;

  [[nodiscard]] size_t best() const {
    return static_cast<size_t>(std::max_element(values.begin(), values.end()) - values.begin());
  }

  // Move i owns the interval from element i to element i + 1.
  [[nodiscard]] std::vector<uint64_t> cumulative_odds() const {
    const Value best_value = values[best()];
    std::vector<uint64_t> sums(values.size() + 1);
    for (size_t i = 0; i < values.size(); ++i) {
      sums[i + 1] = sums[i] + odds_for(best_value - values[i]);
    }
    return sums;
  }

  // log2 of the sum of 2^value, which adds the bits carried by the choice itself.
  [[nodiscard]] Value total_value() const {
    const uint64_t best_share = odds_for(0) * odds_for(0) / cumulative_odds().back();
    Value extra = 0;
    for (Value step = 8 * one_bit; step > 0; step /= 2) {
      extra += odds_for(extra + step) >= best_share ? step : 0;
    }
    return values[best()] + extra;
  }
};

// A staircase is worth one weight for each of its cells, chosen by the zone of the board, plus one
// for each window of consecutive steps along its outline, chosen by the window's shape.
class Evaluator {
 public:
  Evaluator(size_t n, const Weights& weights) : weights_(weights) {
    for (size_t line = 0; line < n; ++line) {
      zone_of_line_.push_back(line * zones_per_side / n);
    }
    size_t next_slot = zone_weights;
    for (size_t window = 0; window < window_patterns; ++window) {
      size_t mirrored = 0;
      for (size_t step = 0; step < window_steps; ++step) {
        mirrored = 2 * mirrored + (~window >> step & 1);
      }
      slot_of_window_[window] = mirrored < window ? slot_of_window_[mirrored] : next_slot++;
    }
  }

  // The moves of at most `limit` cells, valued relative to `board`.
  [[nodiscard]] Choice choice(const Board& board, size_t limit = largest_move) const {
    Choice result{board.moves(limit), {}};
    result.values.resize(result.moves.size());
    for_each_change(board, result.moves, [&](size_t move, size_t slot, int sign) {
      result.values[move] += Value{sign} * weights_[slot];
    });
    return result;
  }

  // Calls visit(index of move, index of weight, +1 or -1) for each term that a move adds or removes.
  template <class Visit>
  void for_each_change(const Board& board, const std::vector<Move>& moves, Visit visit) const {
    const std::vector<uint64_t> outline = trace_outline(board);
    for (size_t i = 0; i < moves.size(); ++i) {
      const Move move = moves[i];
      size_t width = 0;
      for (; board.height(move.column + width) > move.row; ++width) {
        for (size_t row = move.row; row < board.heights[move.column + width]; ++row) {
          visit(i, zone_slot(move.column + width, row), -1);
        }
      }
      // The move turns a stretch of the outline into `depth` steps down and `width` steps right.
      const size_t depth = board.heights[move.column] - move.row;
      uint64_t before = outline[move.column + board.heights[0] - board.heights[move.column]];
      uint64_t after = (before & ~(ones(depth + width) << margin)) | ones(depth) << margin;
      for (size_t left = margin + depth + width; left > 0; --left, before >>= 1, after >>= 1) {
        visit(i, slot_of_window_[before % window_patterns], -1);
        visit(i, slot_of_window_[after % window_patterns], +1);
      }
    }
  }

 private:
  static constexpr size_t margin = window_steps - 1;

  static constexpr uint64_t ones(size_t count) { return (uint64_t{1} << count) - 1; }

  // The outline comes down the left edge, follows the staircase and leaves along the bottom edge.
  // Element i holds its steps from number i - margin on, lowest bit first: 1 is down, 0 is right.
  static std::vector<uint64_t> trace_outline(const Board& board) {
    std::vector<uint64_t> outline(margin + board.heights[0] + board.heights.size(), 1);
    for (size_t column = 0; column < board.heights.size(); ++column) {
      outline[margin + column + board.heights[0] - board.heights[column]] = 0;
    }
    for (size_t step = outline.size() - 1; step > 0; --step) {
      outline[step - 1] |= outline[step] << 1;
    }
    return outline;
  }

  [[nodiscard]] size_t zone_slot(size_t column, size_t row) const {
    const auto [low, high] = std::minmax(zone_of_line_[column], zone_of_line_[row]);
    return high * (high + 1) / 2 + low;
  }

  Weights weights_;
  std::vector<size_t> zone_of_line_;
  std::array<size_t, window_patterns> slot_of_window_{};
};

// Exact values against the random AI, for boards of at most endgame_cells, computed on demand.
class Endgame {
 public:
  Endgame(size_t k, Value loss_penalty) : k_(k), loss_penalty_(loss_penalty) {}

  Choice choice(const Board& board) {
    Choice result{board.moves(board.cells), {}};
    result.values = values_after(board, result.moves, /*our_turn_next=*/false);
    return result;
  }

  // Tells small positions apart: one bit for each step of the outline that goes right.
  static uint64_t key(const Board& board, bool our_turn) {
    uint64_t steps = 0;
    for (size_t column = 0; column < board.heights.size(); ++column) {
      steps |= uint64_t{1} << (board.heights[column] + board.heights.size() - 1 - column);
    }
    return 2 * steps + (our_turn ? 1 : 0);
  }

 private:
  std::vector<Value> values_after(const Board& board, const std::vector<Move>& moves, bool our_turn_next) {
    std::vector<Value> values;
    values.reserve(moves.size());
    Board next = board;
    for (const Move move : moves) {
      next = board;
      next.play(move);
      values.push_back(value(next, our_turn_next));
    }
    return values;
  }

  Value value(const Board& board, bool our_turn) {
    if (board.cells == 0) {
      return our_turn ? 0 : -loss_penalty_;
    }
    const uint64_t position = key(board, our_turn);
    if (const auto found = known_.find(position); found != known_.end()) {
      return found->second;
    }
    if (our_turn) {
      return known_[position] = choice(board).total_value();
    }
    const std::vector<Value> replies = values_after(board, board.moves(k_), /*our_turn_next=*/true);
    const Value sum = std::accumulate(replies.begin(), replies.end(), Value{0});
    return known_[position] = sum / static_cast<Value>(replies.size());
  }

  size_t k_;
  Value loss_penalty_;
  std::unordered_map<uint64_t, Value> known_;
};

// What both runs know: the board, whose turn it is and the odds of our moves.
class Match {
 public:
  // A tiny board gets no penalties: its safe moves may all be forced, and would never carry the message.
  Match(size_t n, size_t k)
      : n_(n),
        board_(n),
        evaluator_(n, learned_weights),
        bold_(k, n * n > endgame_cells ? first_loss_penalty : 0),
        safe_(k, n * n > endgame_cells ? second_loss_penalty : 0) {}

  [[nodiscard]] bool our_turn() const { return (games_ + turns_) % 2 == 0; }
  [[nodiscard]] bool between_games() const { return turns_ == 0; }

  Choice choice() {
    if (board_.cells > endgame_cells) {
      return evaluator_.choice(board_);
    }
    return (has_lost_ ? safe_ : bold_).choice(board_);
  }

  // For when the message has been sent. Cuts a large board down to save time, and takes no risk.
  Move closing_move() {
    if (board_.heights.size() > endgame_cells) {
      return {endgame_cells, 0};
    }
    if (board_.heights[0] > endgame_cells) {
      return {0, endgame_cells};
    }
    const Choice open = board_.cells > endgame_cells ? evaluator_.choice(board_) : safe_.choice(board_);
    return open.moves[open.best()];
  }

  void play(Move move) {
    board_.play(move);
    if (board_.cells > 0) {
      ++turns_;
      return;
    }
    has_lost_ = has_lost_ || our_turn();
    board_ = Board(n_);
    ++games_;
    turns_ = 0;
  }

 private:
  size_t n_;
  Board board_;
  Evaluator evaluator_;
  Endgame bold_;
  Endgame safe_;
  size_t games_ = 0;
  size_t turns_ = 0;
  bool has_lost_ = false;
};

// Read as one long binary number, the message lies in an interval that each of our moves narrows.
// Lengths are in units of the last bit shifted in.
class Interval {
 public:
  static constexpr size_t precision = 33;  // Any more, and width times odds could overflow.

  // From the lower end to the part that belongs to a move.
  [[nodiscard]] uint64_t start(const std::vector<uint64_t>& cumulative_odds, size_t move) const {
    return width_ * cumulative_odds[move] / cumulative_odds.back();
  }

  void narrow(const std::vector<uint64_t>& cumulative_odds, size_t move) {
    width_ = start(cumulative_odds, move + 1) - start(cumulative_odds, move);
    for (; width_ <= full_width / 2; width_ *= 2) {
      ++bits_shifted_;
    }
  }

  [[nodiscard]] size_t bits_shifted() const { return bits_shifted_; }

  // The sender puts a 1 after the message. Once the interval is no wider than that bit, its lower
  // end starts with the message too.
  [[nodiscard]] bool pins_down(size_t length) const { return bits_shifted_ > length + precision; }

 private:
  static constexpr uint64_t full_width = uint64_t{1} << precision;
  uint64_t width_ = full_width;
  size_t bits_shifted_ = precision;
};

// Makes any message look like fair coins, and undoes itself. The standard fixes the engine's output.
inline std::string scramble(std::string bits) {
  std::mt19937 noise;  // The default seed, in both runs.
  for (char& bit : bits) {
    bit = (bit == '1') != (noise() % 2 == 1) ? '1' : '0';
  }
  return bits;
}

inline Move read_move() {
  Move move;
  std::cin >> move.column >> move.row;
  return {move.column - 1, move.row - 1};
}

inline void send(Match& match, const std::string& message) {
  const std::string bits = scramble(message) + '1';
  Interval interval;
  uint64_t offset = 0;  // From the interval's lower end to the message.
  size_t bits_read = 0;
  const auto draw = [&](const Choice& choice) {
    for (; bits_read < interval.bits_shifted(); ++bits_read) {
      offset = 2 * offset + (bits_read < bits.size() && bits[bits_read] == '1' ? 1 : 0);
    }
    const std::vector<uint64_t> odds = choice.cumulative_odds();
    size_t index = 0;
    while (interval.start(odds, index + 1) <= offset) {
      ++index;
    }
    offset -= interval.start(odds, index);
    interval.narrow(odds, index);
    return choice.moves[index];
  };

  while (!(interval.pins_down(message.size()) && match.between_games())) {
    if (match.our_turn()) {
      const Move move = interval.pins_down(message.size()) ? match.closing_move() : draw(match.choice());
      std::cout << move.column + 1 << ' ' << move.row + 1 << '\n' << std::flush;
      match.play(move);
    } else if (const Move move = read_move(); std::cin) {
      match.play(move);
    } else {
      return;
    }
  }
  std::cout << "0\n" << std::flush;
}

inline std::string receive(Match& match, size_t length) {
  Interval interval;
  std::string lower_end;
  for (Move move = read_move(); std::cin && !interval.pins_down(length); move = read_move()) {
    if (match.our_turn()) {
      const Choice choice = match.choice();
      const std::vector<uint64_t> odds = choice.cumulative_odds();
      size_t index = 0;
      while (choice.moves[index].column != move.column || choice.moves[index].row != move.row) {
        ++index;
      }
      lower_end.resize(interval.bits_shifted(), '0');
      auto digit = lower_end.rbegin();
      for (uint64_t carry = interval.start(odds, index); carry > 0; carry /= 2, ++digit) {
        carry += *digit == '1' ? 1U : 0U;
        *digit = carry % 2 == 1 ? '1' : '0';
      }
      interval.narrow(odds, index);
    }
    match.play(move);
  }
  lower_end.resize(length, '0');
  return scramble(lower_end);
}

}  // namespace spy

#ifndef SPY_WITHOUT_MAIN
int main() {
  std::ios::sync_with_stdio(false);
  int run = 0;
  std::size_t n = 0;
  std::size_t k = 0;
  std::size_t m = 0;
  std::cin >> run >> n >> k >> m;
  spy::Match match(n, k);
  if (run == 1) {
    std::string message;
    std::cin >> message;
    spy::send(match, message);
  } else {
    std::size_t games = 0;
    std::cin >> games;
    std::cout << spy::receive(match, m) << '\n';
  }
}
#endif

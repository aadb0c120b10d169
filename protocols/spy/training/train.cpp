// Learns the weights of the reference spy and prints them; then reports its risk of losing.
//
// The method is natural policy gradient on games against the random AI. It needs few games because
// luck is taken out of their results: each move is credited with the average value of the moves that
// could have been played, as the weights themselves judge it, in place of the value of the one that
// was. That changes no expected result.

#define SPY_WITHOUT_MAIN
#include "../../../solutions/spy/accepted/reference.cpp"

#include <cmath>
#include <iomanip>
#include <tuple>
#include <utility>

namespace spy {
namespace {

constexpr size_t contest_n = 32;
constexpr size_t contest_k = 8;

constexpr int rounds = 16;
constexpr int games_per_round = 1000;
constexpr int warm_up_games = 20;                   // They only settle the baseline.
constexpr double first_cell_bits = 0.9;             // Where every zone's weight starts.
constexpr double trace_decay = 0.97;                // A move is not blamed for the far future.
constexpr double damping = 0.05 * games_per_round;  // Holds back weights that are seldom used.
constexpr int solver_sweeps = 200;
constexpr int risk_games = 1000;

constexpr size_t weight_count = std::tuple_size_v<Weights>;
using Vector = std::vector<double>;
using Random = std::mt19937_64;

double to_bits(Value value) { return static_cast<double>(value) / one_bit; }

Weights to_weights(const Vector& bits) {
  Weights weights{};
  for (size_t slot = 0; slot < weight_count; ++slot) {
    weights[slot] = static_cast<int>(std::lround(bits[slot] * one_bit));
  }
  return weights;
}

Vector probabilities(const Choice& choice) {
  const std::vector<uint64_t> odds = choice.cumulative_odds();
  Vector result(choice.moves.size());
  for (size_t i = 0; i < result.size(); ++i) {
    result[i] = static_cast<double>(odds[i + 1] - odds[i]) / static_cast<double>(odds.back());
  }
  return result;
}

size_t draw(const Choice& choice, Random& random) {
  const std::vector<uint64_t> odds = choice.cumulative_odds();
  const auto end = std::upper_bound(odds.begin(), odds.end(), random() % odds.back());
  return static_cast<size_t>(end - odds.begin()) - 1;
}

// One of our moves before the endgame.
struct Turn {
  Board board;
  Choice choice;
  size_t played;
  double bits_before;
};

struct Game {
  std::vector<Turn> turns;
  Board board{contest_n};  // Our first position in the endgame.
  double bits = 0;         // Carried up to there, with luck taken out.
};

Game play_to_endgame(const Evaluator& evaluator, bool our_turn, Random& random) {
  Game game;
  Value change_in_value = 0;
  for (; !our_turn || game.board.cells > endgame_cells; our_turn = !our_turn) {
    const Choice choice = evaluator.choice(game.board, our_turn ? largest_move : contest_k);
    const size_t played = our_turn ? draw(choice, random) : random() % choice.moves.size();
    if (our_turn) {
      game.turns.push_back({game.board, choice, played, game.bits});
      // Equals the move's bits plus its value, whichever move is drawn.
      game.bits += to_bits(choice.values[played]) - std::log2(probabilities(choice)[played]);
    } else {
      const Value sum = std::accumulate(choice.values.begin(), choice.values.end(), Value{0});
      game.bits += to_bits(sum) / static_cast<double>(choice.values.size());
    }
    change_in_value += choice.values[played];
    game.board.play(choice.moves[played]);
  }
  game.bits -= to_bits(change_in_value);
  return game;
}

// Least squares for the change of weights that best explains how much better moves did than expected.
class Regression {
 public:
  void add(const Evaluator& evaluator, const Turn& turn, double advantage, Random& random) {
    const std::vector<Move>& moves = turn.choice.moves;
    const Vector chances = probabilities(turn.choice);
    evaluator.for_each_change(turn.board, moves, [&](size_t move, size_t slot, int sign) {
      gradient_[slot] += advantage * sign * ((move == turn.played ? 1 : 0) - chances[move]);
    });

    // The difference between two draws gives the covariance, and is sparse.
    std::array<int, weight_count> difference{};
    evaluator.for_each_change(
        turn.board, {moves[turn.played], moves[draw(turn.choice, random)]},
        [&](size_t move, size_t slot, int sign) { difference[slot] += move == 0 ? sign : -sign; });
    std::vector<size_t> slots;
    for (size_t slot = 0; slot < weight_count; ++slot) {
      if (difference[slot] != 0) {
        slots.push_back(slot);
      }
    }
    for (const size_t row : slots) {
      for (const size_t column : slots) {
        covariance_[row][column] += difference[row] * difference[column] / 2.0;
      }
    }
  }

  // By Gauss-Seidel iteration.
  [[nodiscard]] Vector solve() const {
    Vector change(weight_count);
    for (int sweep = 0; sweep < solver_sweeps; ++sweep) {
      for (size_t slot = 0; slot < weight_count; ++slot) {
        const Vector& row = covariance_[slot];
        const double explained =
            std::inner_product(row.begin(), row.end(), change.begin(), damping * change[slot]);
        change[slot] += (gradient_[slot] - explained) / (row[slot] + damping);
      }
    }
    return change;
  }

 private:
  Vector gradient_ = Vector(weight_count);
  std::vector<Vector> covariance_ = std::vector<Vector>(weight_count, Vector(weight_count));
};

// The mean of the bits still to come, by the number of cells left.
class Baseline {
 public:
  double excess(size_t cells, double bits) {
    auto& [sum, count] = buckets_[cells / 4];
    sum += bits;
    ++count;
    return bits - sum / count;
  }

 private:
  std::unordered_map<size_t, std::pair<double, int>> buckets_;
};

Vector improvement(const Evaluator& evaluator, Endgame& endgame, Random& random) {
  Regression regression;
  Baseline baseline;
  double total_bits = 0;
  for (int number = 0; number < games_per_round; ++number) {
    const Game game = play_to_endgame(evaluator, number % 2 == 0, random);
    const double bits = game.bits + to_bits(endgame.choice(game.board).total_value());
    total_bits += bits;
    double advantage = 0;
    double next_excess = 0;
    for (size_t i = game.turns.size(); i-- > 0;) {
      const Turn& turn = game.turns[i];
      const double excess = baseline.excess(turn.board.cells, bits - turn.bits_before);
      advantage = excess - next_excess + trace_decay * advantage;
      next_excess = excess;
      if (number >= warm_up_games) {
        regression.add(evaluator, turn, advantage, random);
      }
    }
  }
  std::cerr << total_bits / games_per_round << " bits a game, less penalties\n";
  return regression.solve();
}

Weights train(Random& random) {
  Vector bits(weight_count);
  std::fill_n(bits.begin(), zone_weights, first_cell_bits);
  Endgame endgame(contest_k, first_loss_penalty);
  for (int round = 1; round <= rounds; ++round) {
    std::cerr << "round " << round << ": ";
    const Vector change = improvement(Evaluator(contest_n, to_weights(bits)), endgame, random);
    // Shrinking steps average out the noise of the later rounds.
    const double step = std::min(0.7, 4.0 / round);
    for (size_t slot = 0; slot < weight_count; ++slot) {
      bits[slot] += step * change[slot];
    }
  }
  return to_weights(bits);
}

// The exact probability of losing from a small board.
class Risk {
 public:
  Risk(const Weights& weights, Value loss_penalty)
      : evaluator_(contest_n, weights), endgame_(contest_k, loss_penalty) {}

  double of(const Board& board, bool our_turn) {
    if (board.cells == 0) {
      return our_turn ? 0 : 1;
    }
    const uint64_t position = Endgame::key(board, our_turn);
    if (const auto found = known_.find(position); found != known_.end()) {
      return found->second;
    }
    const Choice choice = our_turn ? our_choice(board) : ai_choice(board);
    const Vector chances = probabilities(choice);
    double risk = 0;
    for (size_t i = 0; i < chances.size(); ++i) {
      Board next = board;
      next.play(choice.moves[i]);
      risk += chances[i] * of(next, !our_turn);
    }
    return known_[position] = risk;
  }

 private:
  Choice our_choice(const Board& board) {
    return board.cells > endgame_cells ? evaluator_.choice(board) : endgame_.choice(board);
  }

  static Choice ai_choice(const Board& board) {
    const std::vector<Move> moves = board.moves(contest_k);
    return {moves, std::vector<Value>(moves.size())};
  }

  Evaluator evaluator_;
  Endgame endgame_;
  std::unordered_map<uint64_t, double> known_;
};

// Losses are too rare to count, so games are sampled only while the endgame is out of reach of the
// next two moves, and every continuation is added up from there.
double loss_chance(const Weights& weights, Value loss_penalty, Random& random) {
  const Evaluator evaluator(contest_n, weights);
  Risk risk(weights, loss_penalty);
  double sum = 0;
  for (int number = 0; number < risk_games; ++number) {
    const Game game = play_to_endgame(evaluator, number % 2 == 0, random);
    const auto in_reach = std::find_if(game.turns.begin(), game.turns.end(), [](const Turn& turn) {
      return turn.board.cells <= endgame_cells + largest_move + contest_k;
    });
    sum += risk.of(in_reach->board, /*our_turn=*/true);
  }
  return sum / risk_games;
}

void print(const Weights& weights) {
  constexpr size_t per_line = 24;
  for (size_t slot = 0; slot < weight_count; ++slot) {
    const bool ends_line = (slot + 1) % per_line == 0 || slot + 1 == weight_count;
    std::cout << (slot % per_line == 0 ? "   " : "") << std::setw(3) << weights[slot]
              << (ends_line ? ",\n" : ",");
  }
}

}  // namespace
}  // namespace spy

int main() {
  spy::Random random;  // The default seed, so that a rerun gives the same weights.
  const spy::Weights weights = spy::train(random);
  spy::print(weights);
  std::cerr << "chance of losing a game, before the first loss: "
            << spy::loss_chance(weights, spy::first_loss_penalty, random) << '\n';
  std::cerr << "and after it: " << spy::loss_chance(weights, spy::second_loss_penalty, random) << '\n';
}

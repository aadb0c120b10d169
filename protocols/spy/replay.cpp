#include <algorithm>
#include <cmath>

#include "protocols/kit/scripted_channel.hpp"
#include "protocols/spy/history.hpp"
#include "protocols/spy/view.hpp"

namespace spy {
namespace {

using kit::Json;

// A cell that the AI may choose stays so until it is coloured, and so do the cells above it. It is
// enough to tell, before each of its moves, the columns whose lowest choice has gone down.
class ChoiceTracker {
 public:
  explicit ChoiceTracker(const Mission& mission) : k_(mission.k), lowest_(mission.n + 1, mission.n + 1) {}

  // Appends their count, then a column and a row for each.
  void append_changes(const Board& board, std::vector<int>& numbers) {
    board.list_small_moves(k_, choices_);
    if (choices_.empty()) choices_.push_back(losing_move);
    const std::size_t count = numbers.size();
    numbers.push_back(0);
    std::reverse(choices_.begin(), choices_.end());  // each column's lowest first
    for (const auto [column, row] : choices_) {
      if (row >= lowest_[column]) continue;
      lowest_[column] = row;
      numbers.insert(numbers.end(), {column, row});
      ++numbers[count];
    }
  }

 private:
  int k_;
  std::vector<int> lowest_;
  std::vector<Move> choices_;
};

std::vector<int> encode_game(const Mission& mission, const Game& game) {
  std::vector<int> numbers = {game.ai_opens, game.lost()};
  Board board(mission.n);
  ChoiceTracker choices(mission);
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    const Move move = game.moves[i];
    if (game.is_ai_move(i)) choices.append_changes(board, numbers);
    int width = 1;
    while (move.column + width <= mission.n && !board.is_coloured({move.column + width, move.row})) ++width;
    numbers.insert(numbers.end(), {move.column, move.row, width});
    board.play(move);
  }
  return numbers;
}

Json describe_score(const ScoreTable& table, const History& history) {
  const long bits = std::ssize(history.mission.message);
  const long games = std::ssize(history.games);
  const long losses = history.losses();
  const double points = test_score(table, bits, games, losses);
  const double next_point = std::floor(points) + 1;
  long enough = games - 1;
  while (enough > 0 && test_score(table, bits, enough, losses) < next_point) --enough;
  return Json::object({{"table", std::vector(table.begin(), table.end())},
                       {"base", test_score(table, 0, 1, losses)},
                       {"points", points},
                       {"nextPoint", next_point},
                       {"fewerGames", enough > 0 ? Json(games - enough) : Json()},
                       {"costOfLosses", test_score(table, bits, games, 0) - points}});
}

Json describe_wrong_bit(const std::string& message, const std::string& output) {
  constexpr std::size_t context = 12;
  kit::ScriptedChannel channel(output);
  const std::string printed(channel.find_token() ? channel.read_piece() : "");
  if (printed == message) return {};
  const std::size_t index =
      std::mismatch(message.begin(), message.end(), printed.begin(), printed.end()).first - message.begin();
  const std::size_t first = index - std::min(index, context);
  return Json::object({{"index", index},
                       {"first", first},
                       {"expected", message.substr(first, 2 * context + 1)},
                       {"printed", printed.substr(first, 2 * context + 1)}});
}

}  // namespace

std::optional<kit::Replay> View::replay(const kit::Transcript& transcript, std::string_view /*message*/) {
  const auto history = transcript.empty() ? std::nullopt : read_history(transcript.front());
  if (!history) return std::nullopt;
  const Mission& mission = history->mission;
  std::vector<Json> games;
  games.reserve(history->games.size());
  for (const Game& game : history->games) games.emplace_back(encode_game(mission, game));
  const auto& refused = history->refused;
  const bool decoded = transcript.size() > 1;
  return kit::Replay{
      Json::object({{"n", mission.n}, {"k", mission.k}, {"m", mission.message.size()}}),
      Json::object(
          {{"games", games},
           {"stopped", history->stopped},
           {"refused", refused ? Json(std::vector{refused->column, refused->row}) : Json()},
           {"score", history->stopped ? describe_score(table_, *history) : Json()},
           {"wrongBit", decoded ? describe_wrong_bit(mission.message, transcript[1].output()) : Json()}})};
}

}  // namespace spy

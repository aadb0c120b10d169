#include "protocols/spy/history.hpp"

#include <algorithm>
#include <functional>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/scripted_channel.hpp"

namespace spy {
namespace {

// Returns whether the game went on to its end.
bool read_game(History& history, kit::Channel& judge, kit::Channel& contestant) {
  Board board(history.mission.n);
  Game& game = history.games.emplace_back(Game{.ai_opens = history.games.size() % 2 == 1});
  while (!game.over()) {
    kit::Channel& mover = game.is_ai_move(game.moves.size()) ? judge : contestant;
    const long long column = mover.read_integer().value_or(-1);
    if (column == 0 && game.moves.size() < 2) {
      history.stopped = true;
      history.games.pop_back();
      return false;
    }
    const long long row = mover.read_integer().value_or(-1);
    if (!board.contains(column, row)) return false;
    const Move move{static_cast<int>(column), static_cast<int>(row)};
    if (board.is_coloured(move)) {
      history.refused = move;
      return false;
    }
    board.play(move);
    game.moves.push_back(move);
  }
  return true;
}

}  // namespace

long History::losses() const { return std::count_if(games.begin(), games.end(), std::mem_fn(&Game::lost)); }

std::optional<History> read_history(const kit::Exchange& run) {
  const std::string& input = run.input();
  // The first three lines are a test file.
  std::size_t opening = 0;
  for (int line = 0; line < 3; ++line) opening = input.find('\n', opening) + 1;
  History history;
  try {
    history.mission = parse_mission(std::string_view(input).substr(0, opening));
  } catch (const kit::InputError&) {
    return std::nullopt;
  }
  kit::ScriptedChannel judge(input.substr(opening));
  kit::ScriptedChannel contestant(run.output());
  while (read_game(history, judge, contestant)) {
  }
  return history;
}

}  // namespace spy

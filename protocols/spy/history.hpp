#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocols/kit/transcript.hpp"
#include "protocols/spy/board.hpp"
#include "protocols/spy/mission.hpp"

namespace spy {

struct Game {
  bool ai_opens = false;
  std::vector<Move> moves;

  bool is_ai_move(std::size_t index) const { return (index % 2 == 0) == ai_opens; }
  bool over() const { return !moves.empty() && moves.back() == losing_move; }
  bool lost() const { return over() && !is_ai_move(moves.size() - 1); }
};

// Run 1 as its transcript tells it, up to the first thing that is not a legal move.
struct History {
  Mission mission;              // without the AI's seed
  std::vector<Game> games;      // unless `stopped`, the last is unfinished
  bool stopped = false;         // by the contestant's 0
  std::optional<Move> refused;  // a cell that the contestant named though it was coloured

  long losses() const;
};

// Nothing if the judge's side does not open as run 1 does.
std::optional<History> read_history(const kit::Exchange& run);

}  // namespace spy

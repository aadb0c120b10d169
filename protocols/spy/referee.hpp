#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocols/kit/problem.hpp"
#include "protocols/spy/ai.hpp"
#include "protocols/spy/board.hpp"
#include "protocols/spy/mission.hpp"
#include "protocols/spy/score.hpp"

namespace spy {

// Run 1 plays and records the games; run 2 shows the record and checks the message.
class Referee final : public kit::Referee {
 public:
  Referee(const Mission& mission, const ScoreTable& table)
      : mission_(mission), table_(table), board_(mission.n), ai_(mission.k, mission.ai_seed) {}

  kit::Outcome play(kit::Channel& channel) override;

 private:
  // These two return an outcome when run 1 is over.
  std::optional<kit::Outcome> play_game(kit::Channel& channel);
  std::optional<kit::Outcome> take_contestant_move(kit::Channel& channel, bool may_stop);
  void record(Move move);
  kit::Outcome reject_move(const std::string& reason) const;
  kit::Outcome check_decoding(kit::Channel& channel) const;
  kit::Stats stats() const;

  const Mission& mission_;
  const ScoreTable& table_;
  Board board_;
  Ai ai_;
  std::vector<Move> record_;
  std::size_t game_start_ = 0;  // in record_
  long games_ = 0;
  long losses_ = 0;
  int run_ = 0;
};

}  // namespace spy

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocols/coprobber/pursuit.hpp"

namespace coprobber {

class Referee final : public kit::Referee {
 public:
  explicit Referee(const Pursuit& pursuit) : pursuit_(pursuit) {}

  kit::Outcome play(kit::Channel& channel) override;

 private:
  enum class Turn { cop, robber };

  kit::Outcome judge_start(kit::Channel& channel);
  kit::Outcome chase(kit::Channel& channel);
  std::optional<kit::Outcome> take_cop_move(kit::Channel& channel);
  // Ends the chase if the situation is a catch or a repetition.
  std::optional<kit::Outcome> judge_situation(Turn turn);
  kit::Stats stats() const;

  const Pursuit& pursuit_;
  int cop_ = 0;
  int robber_ = 0;
  int moves_ = 0;
  std::vector<bool> seen_;
};

}  // namespace coprobber

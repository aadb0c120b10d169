#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/coprobber/robber.hpp"
#include "protocols/kit/problem.hpp"

namespace coprobber {

// A loaded test. It keeps only what the referee needs; Solution(map()) gives the rest again.
class Pursuit final : public kit::Test {
 public:
  // Throws InputError.
  explicit Pursuit(std::string_view text);

  const Map& map() const { return map_; }
  bool cop_wins() const { return robber_.has_value(); }
  // These two are for a map on which the cop wins.
  const RobberTable& robber() const { return robber_.value(); }
  int optimal_moves() const { return optimal_moves_; }

  std::unique_ptr<kit::Referee> make_referee() const override;
  std::string summary() const override;
  std::vector<std::string> groups() const override;
  std::vector<std::string> flaws() const override;

 private:
  Map map_{0};
  std::optional<RobberTable> robber_;
  int optimal_moves_ = 0;
  std::vector<long> table_lines_;  // empty if the file has no table
};

}  // namespace coprobber

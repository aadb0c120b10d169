#include "protocols/coprobber/pursuit.hpp"

#include "protocols/coprobber/referee.hpp"
#include "protocols/coprobber/score.hpp"
#include "protocols/coprobber/test_file.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace coprobber {

Pursuit::Pursuit(std::string_view text) {
  TestFile file = parse_test_file(text);
  const Solution solution(file.map);
  if (file.cop_wins && *file.cop_wins != solution.cop_wins()) {
    throw kit::InputError(file.flag_line, solution.cop_wins()
                                              ? "the flag is 0, but the cop can catch the robber"
                                              : "the flag is 1, but the robber can escape");
  }
  map_ = std::move(file.map);
  robber_ = std::move(file.robber);
  if (solution.cop_wins() && !robber_) robber_ = optimal_robber(solution);
  optimal_moves_ = solution.optimal_moves();
  table_lines_ = std::move(file.table_lines);
}

std::unique_ptr<kit::Referee> Pursuit::make_referee() const { return std::make_unique<Referee>(*this); }

std::string Pursuit::summary() const {
  std::string text =
      "N = " + std::to_string(map_.size()) + ", " + kit::counted(map_.street_count(), "street");
  const std::vector<std::string> subtasks = groups();
  text += subtasks.size() == 1 ? ", subtask" : ", subtasks";
  for (const std::string& subtask : subtasks) text += " " + subtask;
  return text +
         (cop_wins() ? ", the cop wins in " + kit::counted(optimal_moves_, "move") : ", the robber escapes");
}

std::vector<std::string> Pursuit::groups() const { return subtasks_of(map_); }

std::vector<std::string> Pursuit::flaws() const {
  if (table_lines_.empty()) return {};
  const Solution solution(map_);
  const RobberTable best = optimal_robber(solution);
  std::string first;
  long count = 0;
  for (int cop = 0; cop < map_.size(); ++cop) {
    const auto describe = [&](int corner) {
      return std::to_string(corner) + " (caught in " +
             kit::counted(solution.moves_to_catch(cop, corner), "move") + ")";
    };
    for (int entry = 0; entry <= map_.size(); ++entry) {
      const int given = robber().row(cop)[entry];
      const int better = best.row(cop)[entry];
      if (entry == cop || solution.moves_to_catch(cop, given) == solution.moves_to_catch(cop, better))
        continue;
      if (++count > 1) continue;
      first = "line " + std::to_string(table_lines_[cop]) + ": the robber is not optimal: with the cop at " +
              std::to_string(cop) + " he " +
              (entry == map_.size() ? "starts at " : "goes from " + std::to_string(entry) + " to ") +
              describe(given) + " rather than " + describe(better);
    }
  }
  if (count == 0) return {};
  return {count == 1 ? first : first + "; the table has " + kit::counted(count - 1, "more such choice")};
}

}  // namespace coprobber

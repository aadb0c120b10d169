#include "protocols/coprobber/referee.hpp"

#include "protocols/coprobber/score.hpp"
#include "protocols/kit/text.hpp"

namespace coprobber {
namespace {

using kit::Outcome;

std::string move_place(int move) { return "move " + std::to_string(move); }

std::string no_such_corner(long long corner, const Map& map) {
  return std::to_string(corner) + " is not a corner; they go from 0 to " + std::to_string(map.size() - 1);
}

}  // namespace

Outcome Referee::play(kit::Channel& channel) {
  channel.write(pursuit_.map().to_text());
  Outcome outcome = judge_start(channel);
  outcome.stats = stats();
  channel.write_line(-1);
  return outcome;
}

Outcome Referee::judge_start(kit::Channel& channel) {
  const auto reject = [](const std::string& reason) { return Outcome::reject("start", reason); };
  const auto start = channel.read_integer();
  if (!start) return reject(channel.complaint("the cop's corner or -1"));
  if (*start == -1) {
    return pursuit_.cop_wins() ? reject("answered -1, but the robber can be caught")
                               : Outcome::accept(1, "the robber escapes");
  }
  if (*start < 0 || *start >= pursuit_.map().size()) return reject(no_such_corner(*start, pursuit_.map()));
  if (!pursuit_.cop_wins()) {
    return reject("answered " + std::to_string(*start) + ", but the robber can escape, so the answer is -1");
  }
  cop_ = static_cast<int>(*start);
  return chase(channel);
}

Outcome Referee::chase(kit::Channel& channel) {
  const RobberTable& table = pursuit_.robber();
  seen_.assign(2 * table.size() * table.size(), false);
  for (robber_ = table.start(cop_);; robber_ = table.move(cop_, robber_)) {
    if (auto outcome = judge_situation(Turn::cop)) return *outcome;
    if (auto outcome = take_cop_move(channel)) return *outcome;
    if (auto outcome = judge_situation(Turn::robber)) return *outcome;
  }
}

std::optional<Outcome> Referee::take_cop_move(kit::Channel& channel) {
  const Map& map = pursuit_.map();
  const auto invalid = [&](const std::string& reason) {
    return Outcome::partial(partial_share, move_place(moves_ + 1), reason);
  };
  channel.write_line(robber_);
  const auto next = channel.read_integer();
  if (!next) return Outcome::reject(move_place(moves_ + 1), channel.complaint("the cop's corner"));
  if (*next < 0 || *next >= map.size()) return invalid(no_such_corner(*next, map));
  const int corner = static_cast<int>(*next);
  if (corner != cop_ && !map.adjacent(cop_, corner)) {
    return invalid("no street leads from the cop's corner " + std::to_string(cop_) + " to " +
                   std::to_string(corner));
  }
  cop_ = corner;
  ++moves_;
  return std::nullopt;
}

std::optional<Outcome> Referee::judge_situation(Turn turn) {
  if (cop_ == robber_) {
    return Outcome::accept(1, "caught in " + kit::counted(moves_, "move") + " (best " +
                                  std::to_string(pursuit_.optimal_moves()) + ")");
  }
  auto seen = seen_[(cop_ * pursuit_.map().size() + robber_) * 2 + static_cast<int>(turn)];
  if (seen) {
    return Outcome::partial(partial_share, move_place(moves_),
                            "the robber escapes by repetition: cop at " + std::to_string(cop_) +
                                ", robber at " + std::to_string(robber_) +
                                (turn == Turn::cop ? ", cop" : ", robber") + " to move");
  }
  seen = true;
  return std::nullopt;
}

kit::Stats Referee::stats() const {
  kit::Stats stats = {{"moves", moves_}};
  if (pursuit_.cop_wins()) stats["optimal_moves"] = pursuit_.optimal_moves();
  return stats;
}

}  // namespace coprobber

#include "protocols/spy/referee.hpp"

#include <algorithm>

#include "protocols/kit/text.hpp"

namespace spy {

using kit::Outcome;

Outcome Referee::play(kit::Channel& channel) {
  // Each game is recorded, so a flood of resignations has to end early: 16 MiB, and 8 bytes a bit.
  channel.limit_output(16 + static_cast<long>(mission_.message.size() * 8 >> 20));
  channel.write_line(++run_);
  channel.write_line(mission_.n, mission_.k, std::ssize(mission_.message));
  if (run_ == 1) {
    channel.write_line(mission_.message);
    for (;;) {
      if (auto outcome = play_game(channel)) return *outcome;
    }
  }
  channel.write_line(games_);
  for (const Move move : record_) channel.write_line(move.column, move.row);
  channel.close();
  return check_decoding(channel);
}

std::optional<Outcome> Referee::play_game(kit::Channel& channel) {
  board_.clear();
  game_start_ = record_.size();
  bool may_stop = true;
  for (bool ai_turn = games_ % 2 == 1;; ai_turn = !ai_turn) {
    if (ai_turn) {
      record(ai_.choose(board_));
      channel.write_line(record_.back().column, record_.back().row);
    } else {
      if (auto outcome = take_contestant_move(channel, may_stop)) return outcome;
      may_stop = false;
    }
    if (record_.back() == losing_move) {
      ++games_;
      if (!ai_turn) ++losses_;
      return std::nullopt;
    }
  }
}

std::optional<Outcome> Referee::take_contestant_move(kit::Channel& channel, bool may_stop) {
  const auto column = channel.read_integer();
  if (!column) return reject_move(channel.complaint(may_stop ? "a move or 0" : "a move"));
  if (*column == 0) {
    if (!may_stop) return reject_move("0 is allowed only in place of your first move of a game");
    record_.resize(game_start_);
    return Outcome::next_pass("run 1", stats());
  }
  const auto row = channel.read_integer();
  if (!row) return reject_move(channel.complaint("the move's row"));

  const auto reject_cell = [&](const std::string& fault) {
    return reject_move("cell (" + std::to_string(*column) + ", " + std::to_string(*row) + ") " + fault);
  };
  if (!board_.contains(*column, *row)) {
    return reject_cell("is off the board; columns and rows go from 1 to " + std::to_string(mission_.n));
  }
  const Move move{static_cast<int>(*column), static_cast<int>(*row)};
  if (board_.is_coloured(move)) return reject_cell("is already coloured");
  record(move);
  return std::nullopt;
}

void Referee::record(Move move) {
  board_.play(move);
  record_.push_back(move);
}

Outcome Referee::reject_move(const std::string& reason) const {
  const std::size_t move = record_.size() - game_start_ + 1;
  return Outcome::reject("run 1, game " + std::to_string(games_ + 1) + ", move " + std::to_string(move),
                         reason, {{"games", games_}, {"losses", losses_}});
}

Outcome Referee::check_decoding(kit::Channel& channel) const {
  const auto reject = [&](const std::string& reason) { return Outcome::reject("run 2", reason, stats()); };
  const std::string& message = mission_.message;
  const long bits = std::ssize(message);
  if (!channel.find_token()) return reject("expected the message, but the output ended");

  auto expected = message.begin();
  for (auto piece = channel.read_piece(); !piece.empty(); piece = channel.read_piece()) {
    const auto [printed, wanted] = std::mismatch(piece.begin(), piece.end(), expected, message.end());
    expected = wanted;
    if (printed == piece.end()) continue;
    if (wanted == message.end())
      return reject("the output goes on after the message's " + kit::counted(bits, "bit"));
    return reject("bit " + std::to_string(wanted - message.begin() + 1) + " of the message is " + *wanted +
                  ", but the program printed " + kit::quote({printed, printed + 1}));
  }
  if (expected != message.end()) {
    return reject("the message stops after " + std::to_string(expected - message.begin()) + " of " +
                  kit::counted(bits, "bit"));
  }

  std::string summary = kit::counted(games_, "game") + ", " + std::to_string(losses_) + " lost";
  if (games_ > 0) summary += ", B = " + kit::decimal(stats().at("bits_per_game"), 1);
  Outcome outcome = Outcome::accept(test_score(table_, bits, games_, losses_), summary, stats());
  outcome.place = "run 2";
  return outcome;
}

kit::Stats Referee::stats() const {
  kit::Stats stats = {{"games", games_}, {"losses", losses_}};
  if (games_ > 0) stats["bits_per_game"] = static_cast<double>(mission_.message.size()) / stats["games"];
  return stats;
}

}  // namespace spy

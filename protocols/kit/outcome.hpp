#pragma once

#include <map>
#include <string>
#include <utility>

namespace kit {

using Stats = std::map<std::string, double>;

// How a referee ends one pass.
struct Outcome {
  enum class Kind {
    accept,
    partial,  // accepted for part of the score; the program must still end cleanly
    reject,
    next_pass,
  };

  Kind kind = Kind::reject;
  double score = 0;
  // Such as "run 1, game 17, move 40". Apart from the message, because it also places a crash.
  std::string place;
  std::string message;
  Stats stats;

  static Outcome accept(double score, std::string message, Stats stats = {}) {
    return {Kind::accept, score, "", std::move(message), std::move(stats)};
  }
  static Outcome partial(double score, std::string place, std::string message, Stats stats = {}) {
    return {Kind::partial, score, std::move(place), std::move(message), std::move(stats)};
  }
  static Outcome reject(std::string place, std::string message, Stats stats = {}) {
    return {Kind::reject, 0, std::move(place), std::move(message), std::move(stats)};
  }
  static Outcome next_pass(std::string place, Stats stats = {}) {
    return {Kind::next_pass, 0, std::move(place), "", std::move(stats)};
  }

  std::string explanation() const { return place.empty() ? message : place + ": " + message; }
};

}  // namespace kit

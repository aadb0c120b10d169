#pragma once

#include <string>

#include "protocols/kit/standalone/dossier.hpp"

namespace kit::standalone {

// The end of one pass, in the terms that other systems know.
struct Ruling {
  enum class Kind { accept, reject, next_pass };

  Kind kind = Kind::reject;
  std::string message;
  // Of an accepted test. In a group, these are the group's points if no other test is worse.
  double points = 0;
  double max_points = 0;
};

// Plays the dossier's next pass over standard input and output, and adds it to the dossier.
Ruling play_next_pass(const Problem& problem, Dossier& dossier);

// Other systems have no PARTIAL: it is accepted for its points or, if it earns none, rejected.
Ruling rule_on(const Outcome& outcome, const Problem& problem, const Test& test, const std::string& group);

}  // namespace kit::standalone

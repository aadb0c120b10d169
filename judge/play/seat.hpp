// A person in the contestant's seat. Referees are deterministic, so a line is tried by playing all
// the lines so far to a fresh one; if it is refused, the match stands as it was.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocols/kit/problem.hpp"

namespace judge {

struct Position {
  kit::Transcript transcript;
  std::optional<kit::Outcome> outcome;  // nothing while the referee waits for the next line
};

inline bool is_fault(const kit::Outcome& outcome) {
  return outcome.kind == kit::Outcome::Kind::reject || outcome.kind == kit::Outcome::Kind::partial;
}

// A line that goes on after the judge has answered it is rejected, as it must be a slip of the hand.
Position position_after(const kit::Test& test, const std::vector<std::string>& lines);

}  // namespace judge

#pragma once

#include <string>

#include "judge/match/result.hpp"
#include "judge/sandbox/ending.hpp"

namespace judge {

// Why the judge cut a pass short, if it did.
enum class Cutoff {
  none,
  idle,    // both sides waited for the other
  asleep,  // the wall limit
  output,  // a limit on output
};

// All that is known of one pass.
struct PassFacts {
  kit::Outcome outcome;
  bool output_ended = false;  // the referee met the end of the output before it decided
  std::string extra_output;   // what followed an accepted answer, other than white space
  Cutoff cutoff = Cutoff::none;
  std::string excess;         // the message of an OLE
  std::string last_exchange;  // for the message of an ILE
  Ending ending;
};

struct Decision {
  Verdict verdict;
  std::string message;
};

// The verdict table of docs/verdicts.md. A pass that may go on to the next is AC.
// After a rejection with output_ended false, the box must have been stopped at once.
Decision decide(const PassFacts& facts, const kit::Limits& limits);

// CPU time plus time asleep.
inline double wall_limit(const kit::Limits& limits) { return 2 * limits.cpu_seconds + 1; }

// A program is stopped only at this multiple of its CPU limit, so that a near miss shows as one.
inline constexpr double cpu_overrun = 1.5;

}  // namespace judge

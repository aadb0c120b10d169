// From the passes of a test to its result.
#pragma once

#include "judge/match/decide.hpp"
#include "judge/match/result.hpp"
#include "judge/sandbox/box.hpp"

namespace judge {

// Takes in the time, memory and stderr of one run of the contestant.
void account_for_run(Played& played, const BoxReport& report);

// The message of an RE also gets the reason that the program gave on stderr.
void set_verdict(Played& played, const Decision& decision);

}  // namespace judge

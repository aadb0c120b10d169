#pragma once

#include "judge/match/decide.hpp"
#include "judge/match/result.hpp"
#include "judge/toolchain/program.hpp"

namespace judge {

// Plays one test against a referee in this process, with a fresh box for each pass.
// The process must ignore SIGPIPE.
Played play_match(const kit::Test& test, const Program& program, const kit::Limits& limits);

}  // namespace judge

#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <thread>

#include "judge/match/decide.hpp"
#include "judge/sandbox/box.hpp"

namespace judge {

// Stops a contestant that sleeps, or that waits for a jury which waits for it.
//
// It samples both sides. Only moments when the jury waits and the contestant is blocked count
// towards the wall limit, so neither a slow jury nor a loaded machine can change a verdict.
class Watchdog {
 public:
  // Nothing while the jury is at work. While it waits for the contestant, a number that changes
  // whenever anything is exchanged. Called from the watchdog's thread.
  using JuryWaiting = std::function<std::optional<std::uint64_t>()>;

  Watchdog(const Box& contestant, const kit::Limits& limits, JuryWaiting jury_waiting);

  // none, idle or asleep.
  Cutoff cutoff() const { return cutoff_; }

 private:
  std::atomic<Cutoff> cutoff_ = Cutoff::none;
  std::jthread thread_;
};

}  // namespace judge

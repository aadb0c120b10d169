#include "judge/match/watchdog.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace judge {
namespace {

constexpr std::chrono::duration<double> sample_interval(0.02);
constexpr int samples_to_idle = 10;

Cutoff watch(const std::stop_token& stop, const Box& contestant, double wall_seconds,
             const Watchdog::JuryWaiting& jury_waiting) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any timer;
  std::optional<std::uint64_t> progress;
  int idle_samples = 0;
  double asleep_seconds = 0;
  while (!timer.wait_for(lock, stop, sample_interval, [&] { return stop.stop_requested(); })) {
    const auto waiting = jury_waiting();
    if (waiting != std::exchange(progress, waiting)) idle_samples = 0;
    if (!waiting) continue;
    const Activity activity = contestant.activity();
    // A runtime's timer thread runs now and then, which must not start the count again.
    idle_samples = activity == Activity::reading ? idle_samples + 1 : std::max(idle_samples - 2, 0);
    if (idle_samples >= samples_to_idle) return Cutoff::idle;
    // The two sides are not sampled at one instant, so the jury must still be waiting.
    if (activity == Activity::running || jury_waiting() != waiting) continue;
    asleep_seconds += sample_interval.count();
    if (asleep_seconds + contestant.cpu_seconds() > wall_seconds) return Cutoff::asleep;
  }
  return Cutoff::none;
}

}  // namespace

Watchdog::Watchdog(const Box& contestant, const kit::Limits& limits, JuryWaiting jury_waiting)
    : thread_([this, &contestant, wall_seconds = wall_limit(limits),
               waiting = std::move(jury_waiting)](const std::stop_token& stop) {
        cutoff_ = watch(stop, contestant, wall_seconds, waiting);
        if (cutoff_ != Cutoff::none) contestant.stop();
      }) {}

}  // namespace judge

#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

#include "judge/match/watchdog.hpp"
#include "judge/package/lane.hpp"
#include "judge/package/package.hpp"
#include "judge/sandbox/tap.hpp"
#include "protocols/kit/transcript.hpp"

namespace judge {

// The test cannot be judged on shared pipes, and must be played again.
struct NeedsRelay {
  bool for_every_test = false;
};

// One pass between a contestant and an outside interactor.
//
// The verdict must not depend on which of the two happens to end first. So the interactor meets the end
// of the contestant's output only after the contestant has exited and, if it failed, only once the interactor
// has read all and asks for more. A rejection before that is about what the contestant wrote.
class Dialogue {
 public:
  using Starter = std::function<Box(int input, int output)>;
  // Turns the interactor's end into an outcome, or throws JuryFailure.
  using Ruling = std::function<kit::Outcome(const BoxReport&)>;

  struct Terms {
    kit::Limits limits;
    std::uint64_t output_bytes;
    double jury_seconds;
  };

  // A record is filled by the tap, to which `jury` attaches, or else by relaying. With none, pipes are
  // shared.
  Dialogue(const Starter& contestant, const Starter& jury, const Terms& terms, kit::Exchange* record,
           const Tap* tap);

  // Throws JuryFailure or NeedsRelay.
  PassFacts play(const Ruling& ruling);
  // Stops both sides and completes the record. For after a JuryFailure. Throws NeedsRelay.
  void end();
  const BoxReport& contestant_report() { return contestant_.wait(); }
  const BoxReport& jury_report() { return jury_.wait(); }

 private:
  using Clock = std::chrono::steady_clock;

  void note(tap::Stream of_jury, std::string_view text);
  std::uint64_t output_bytes() const;
  std::optional<std::uint64_t> jury_waiting() const;
  void wait_for_events();
  void move_text();
  void on_contestant_end();
  void on_jury_end(const Ruling& ruling);
  const BoxReport& await_jury();
  void cut_off(Cutoff cutoff);
  void dismiss_jury();
  void release_end_if_asked(Clock::time_point now);
  double progress() const;
  void check_jury(Clock::time_point now);
  void check_pipes();

  Terms terms_;
  kit::Exchange* record_;
  const Tap* tap_;
  bool relayed_ = record_ != nullptr && tap_ == nullptr;
  Lane to_contestant_;
  Lane to_jury_;
  Box jury_;
  Box contestant_;
  PassFacts facts_;
  std::array<pollfd, 6> events_{};
  bool contestant_ended_ = false;
  std::atomic<bool> jury_ended_ = false;
  std::atomic<std::uint64_t> phase_ = 0;  // odd while the relay holds no text
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_life_ = started_;    // of the interactor
  Clock::time_point last_unread_ = started_;  // when the interactor last had text to read
  double last_progress_ = 0;
  int jams_seen_ = 0;
  Watchdog watchdog_;
};

}  // namespace judge

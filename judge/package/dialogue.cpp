#include "judge/package/dialogue.hpp"

#include <fmt/core.h>

#include <bit>

#include "judge/base/interrupt.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::duration<int, std::milli> check_period(50);
// An interactor that polls with a time-out is never seen to wait for its input.
constexpr auto longest_hold = 2s;
constexpr std::size_t longest_record = 64 << 20;
constexpr int jams_to_give_up = 3;

enum Event { jury_text, contestant_text, contestant_room, jury_room, contestant_end, jury_end };

}  // namespace

Dialogue::Dialogue(const Starter& contestant, const Starter& jury, const Terms& terms, kit::Exchange* record,
                   const Tap* tap)
    : terms_(terms),
      record_(record),
      tap_(tap),
      // A tap has all that the interactor said, but not what it left unread.
      to_contestant_(relayed_, false,
                     [this](std::string_view text) {
                       if (relayed_) note(tap::said, text);
                     }),
      to_jury_(relayed_, true, [this](std::string_view text) { note(tap::heard, text); }),
      jury_(jury(to_jury_.receiver_end(), to_contestant_.sender_end())),
      contestant_(contestant(to_contestant_.receiver_end(), to_jury_.sender_end())),
      watchdog_(contestant_, terms.limits, [this] { return jury_waiting(); }) {
  to_contestant_.sender_started();
  to_jury_.sender_started();
}

void Dialogue::note(tap::Stream of_jury, std::string_view text) {
  if (record_ == nullptr) return;
  if (of_jury == tap::heard) {
    record_->add_output(text);
  } else if (record_->input().size() < longest_record) {
    record_->add_input(text);
  }
}

std::uint64_t Dialogue::output_bytes() const {
  return to_jury_.bytes() + (tap_ != nullptr ? tap_->bytes_heard() : 0);
}

std::optional<std::uint64_t> Dialogue::jury_waiting() const {
  const std::uint64_t phase = phase_;
  if (phase % 2 == 0 || to_contestant_.in_transit() || to_jury_.in_transit()) return std::nullopt;
  if (jury_ended_) return relayed_ ? phase : 0;
  if (jury_.activity() != Activity::reading) return std::nullopt;
  // On shared pipes, the sign of an exchange is that the interactor has run.
  return relayed_ ? phase : std::bit_cast<std::uint64_t>(jury_.cpu_seconds());
}

PassFacts Dialogue::play(const Ruling& ruling) {
  phase_ = 1;
  for (auto next_check = started_ + check_period; !contestant_ended_ || !jury_ended_;) {
    wait_for_events();
    move_text();
    if (events_[contestant_end].revents != 0) on_contestant_end();
    if (events_[jury_end].revents != 0) on_jury_end(ruling);
    if (output_bytes() > terms_.output_bytes) cut_off(Cutoff::output);
    if (jury_ended_) continue;

    const auto now = Clock::now();
    if (contestant_ended_ && !facts_.output_ended) release_end_if_asked(now);
    if (now < next_check) continue;
    next_check = now + check_period;
    check_jury(now);
    check_pipes();
  }
  end();
  if (output_bytes() > terms_.output_bytes) cut_off(Cutoff::output);
  return facts_;
}

void Dialogue::wait_for_events() {
  const bool holding_end = contestant_ended_ && !facts_.output_ended;
  events_ = {to_contestant_.wanted_input(),
             to_jury_.wanted_input(),
             to_contestant_.wanted_room(),
             to_jury_.wanted_room(),
             pollfd{contestant_ended_ ? -1 : contestant_.ended_descriptor(), POLLIN, 0},
             pollfd{jury_ended_ ? -1 : jury_.ended_descriptor(), POLLIN, 0}};
  while (poll(events_.data(), events_.size(), holding_end ? 1 : check_period.count()) < 0) {
    if (errno != EINTR) checked(-1, "poll");
    throw_if_interrupted();
  }
}

void Dialogue::move_text() {
  if (std::all_of(events_.begin(), &events_[contestant_end], [](pollfd event) { return event.revents == 0; }))
    return;
  phase_.store(phase_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
  if (events_[contestant_room].revents != 0) to_contestant_.write_backlog();
  if (events_[jury_room].revents != 0) to_jury_.write_backlog();
  if (events_[jury_text].revents != 0) to_contestant_.read_some();
  if (events_[contestant_text].revents != 0) to_jury_.read_some();
  phase_.store(phase_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
}

void Dialogue::on_contestant_end() {
  facts_.ending = contestant_.wait();
  contestant_ended_ = true;
  last_unread_ = Clock::now();
  to_contestant_.receiver_gone();
  if (watchdog_.cutoff() != Cutoff::none) cut_off(watchdog_.cutoff());
  // A broken limit outweighs even a rejection, and the interactor may have a long queue still to read.
  if (decide({.ending = facts_.ending}, terms_.limits).verdict != Verdict::WA) dismiss_jury();
}

void Dialogue::on_jury_end(const Ruling& ruling) {
  if (jury_ended_) return;
  facts_.outcome = ruling(await_jury());
  to_jury_.receiver_gone();
  if (facts_.outcome.kind == kit::Outcome::Kind::reject && !contestant_ended_) contestant_.stop();
}

const BoxReport& Dialogue::await_jury() {
  const BoxReport& report = jury_.wait();
  jury_ended_ = true;
  if (tap_ != nullptr && !tap_->replay(report, std::bind_front(&Dialogue::note, this))) {
    throw NeedsRelay{tap_->evaded(report)};
  }
  return report;
}

void Dialogue::cut_off(Cutoff cutoff) {
  if (facts_.cutoff != Cutoff::none) return;
  facts_.cutoff = cutoff;
  if (!contestant_ended_) contestant_.stop();
  dismiss_jury();
}

void Dialogue::dismiss_jury() {
  if (jury_ended_) return;
  jury_.stop();
  await_jury();
  facts_.output_ended = true;
  to_jury_.receiver_gone();
}

void Dialogue::release_end_if_asked(Clock::time_point now) {
  if (!facts_.ending.clean()) {
    if (!to_jury_.delivered() || to_jury_.unread() > 0) {
      last_unread_ = now;
      return;
    }
    if (jury_.activity() != Activity::reading && now - last_unread_ < longest_hold) return;
  }
  facts_.output_ended = true;
  to_jury_.release_end();
}

// Changes while the two talk, or the interactor works through what was said.
double Dialogue::progress() const {
  const double talk = relayed_            ? static_cast<double>(phase_)
                      : contestant_ended_ ? 0
                                          : contestant_.cpu_seconds();
  return talk - to_jury_.unread();
}

// Its box limits the interactor's CPU time. Its time asleep is limited here, and is never the contestant's.
void Dialogue::check_jury(Clock::time_point now) {
  const auto seconds_since = [&](Clock::time_point then) {
    return std::chrono::duration<double>(now - then).count();
  };
  if (to_contestant_.bytes() > largest_test_mib << 20) {
    throw JuryFailure(fmt::format("the interactor printed more than {} MiB", largest_test_mib));
  }
  const double mark = progress();
  const Activity activity = jury_.activity();
  const bool waits = activity == Activity::reading && !contestant_ended_;
  if (mark != std::exchange(last_progress_, mark) || waits) last_life_ = now;
  if (activity == Activity::running) return;
  if (seconds_since(last_life_) > terms_.jury_seconds) {
    throw JuryFailure(fmt::format("the interactor hung for {} s", kit::decimal(terms_.jury_seconds, 3)));
  }
  const double most = 10 * (terms_.jury_seconds + wall_limit(terms_.limits));
  if (seconds_since(started_) > most) {
    throw JuryFailure(fmt::format("the interactor was still not done after {} s", kit::decimal(most, 0)));
  }
}

// A flood of output, and two sides that write without reading, need the relay's buffers.
void Dialogue::check_pipes() {
  const auto stuck = [&] {
    return contestant_.activity() != Activity::running && jury_.activity() != Activity::running;
  };
  if (to_jury_.crowded() || (to_contestant_.crowded() && stuck())) ++jams_seen_;
  if (jams_seen_ == jams_to_give_up) throw NeedsRelay();
}

void Dialogue::end() {
  if (!std::exchange(contestant_ended_, true)) contestant_.stop();
  contestant_.wait();
  dismiss_jury();
  // The last words of each side still belong in the record.
  to_contestant_.read_rest();
  to_jury_.read_rest();
}

}  // namespace judge

#include "judge/match/pipe_channel.hpp"

#include <poll.h>

#include "judge/sandbox/activity.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

std::string_view last_line(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  return text.substr(text.rfind('\n') + 1);
}

}  // namespace

PipeChannel::PipeChannel(Descriptor to_contestant, Descriptor from_contestant, kit::Exchange& record)
    : to_contestant_(std::move(to_contestant)),
      from_contestant_(std::move(from_contestant)),
      record_(record) {
  checked(fcntl(to_contestant_.get(), F_SETFL, O_NONBLOCK), "fcntl");
}

std::optional<std::uint64_t> PipeChannel::waiting() const {
  const std::uint64_t phase = phase_.load(std::memory_order_relaxed);
  // On a loaded machine the referee may have its answer and still be waiting for a CPU.
  if (phase % 2 == 0 || !is_blocked(referee_thread_)) return std::nullopt;
  return phase;
}

void PipeChannel::send(std::string_view text) {
  record_.add_input(text);
  write_backlog();
}

void PipeChannel::send_end() {
  closing_ = true;
  write_backlog();
}

void PipeChannel::write_backlog() {
  const std::string_view backlog = std::string_view(record_.input()).substr(written_);
  if (to_contestant_ && !backlog.empty()) {
    const ssize_t count = ::write(to_contestant_.get(), backlog.data(), backlog.size());
    if (count >= 0) written_ += count;
    // The contestant has closed its input, and is judged on what it prints.
    if (count < 0 && errno != EAGAIN) to_contestant_.close();
  }
  if (closing_ && written_ == record_.input().size()) to_contestant_.close();
}

void PipeChannel::wait_for_output() {
  while (to_contestant_ && written_ < record_.input().size()) {
    std::array<pollfd, 2> events = {{{from_contestant_.get(), POLLIN}, {to_contestant_.get(), POLLOUT}}};
    poll(events.data(), events.size(), -1);
    if (events[0].revents != 0) return;
    write_backlog();
    phase_.store(phase_.load(std::memory_order_relaxed) + 2, std::memory_order_relaxed);
  }
}

std::string_view PipeChannel::receive() {
  const auto next_phase = [this] {
    phase_.store(phase_.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  };
  next_phase();
  wait_for_output();
  const ssize_t count =
      checked(read(from_contestant_.get(), buffer_.data(), buffer_.size()), "reading a pipe");
  next_phase();
  const std::string_view text(buffer_.data(), count);
  record_.add_output(text);
  if (text.empty()) last_exchange_ = describe_last_exchange(record_);
  return text;
}

std::string describe_last_exchange(const kit::Exchange& exchange) {
  const std::string sent = exchange.input().empty()
                               ? "the judge has sent nothing"
                               : "the judge last sent " + kit::quote(last_line(exchange.input()));
  if (exchange.output().empty()) return sent + " and has received nothing";
  return sent + " and last received " + kit::quote(last_line(exchange.output())) +
         (exchange.output().ends_with('\n') ? "" : " without a newline");
}

}  // namespace judge

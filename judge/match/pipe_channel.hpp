#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "judge/base/descriptor.hpp"
#include "protocols/kit/channel.hpp"
#include "protocols/kit/transcript.hpp"

namespace judge {

// A channel over a contestant's pipes that records what passes.
//
// Writing never blocks: what does not fit in the pipe waits in the record, and leaves while the
// channel waits for output. With nothing left to send, waiting is one plain read().
class PipeChannel final : public kit::Channel {
 public:
  PipeChannel(Descriptor to_contestant, Descriptor from_contestant, kit::Exchange& record);

  // For Watchdog::JuryWaiting.
  std::optional<std::uint64_t> waiting() const;
  // As it stood when the output ended, before any parting words of the referee's.
  const std::string& last_exchange() const { return last_exchange_; }
  // Ends the contestant's input at once.
  void drop_backlog() { to_contestant_.close(); }

 private:
  void send(std::string_view text) override;
  void send_end() override;
  std::string_view receive() override;
  void write_backlog();
  void wait_for_output();

  Descriptor to_contestant_;
  Descriptor from_contestant_;
  kit::Exchange& record_;
  pid_t referee_thread_ = gettid();
  std::size_t written_ = 0;
  bool closing_ = false;
  std::string last_exchange_;
  std::atomic<std::uint64_t> phase_ = 0;  // odd while waiting
  std::array<char, 1 << 16> buffer_;
};

// `the judge last sent "3 4"` and the like, for PassFacts::last_exchange.
std::string describe_last_exchange(const kit::Exchange& exchange);

}  // namespace judge

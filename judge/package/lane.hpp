#pragma once

#include <poll.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "judge/base/descriptor.hpp"

namespace judge {

// One direction between two programs: one pipe that they share, or two with the judge relaying.
//
// The judge keeps every read end, so that no writer gets SIGPIPE, and empties the lane once the
// receiver is gone, so that no writer blocks for good.
class Lane {
 public:
  using Observer = std::function<void(std::string_view)>;

  // With `holds_end`, the receiver sees no end of input before release_end().
  Lane(bool relayed, bool holds_end, Observer observer);

  int sender_end() const { return first_.writer.get(); }
  int receiver_end() const { return (relayed_ ? second_reader_ : first_.reader).get(); }
  // Call once the sender has its own copy of its end.
  void sender_started();
  void receiver_gone();
  void release_end();

  // What to wait for: the sender's text, and room for the backlog.
  pollfd wanted_input() const;
  pollfd wanted_room() const { return {backlog_.empty() ? -1 : second_writer_.get(), POLLOUT, 0}; }
  void read_some();
  void write_backlog();
  // For when both sides have ended.
  void read_rest();

  // All that the sender has written so far has been handed to the receiver's pipe.
  bool delivered() const { return backlog_.empty() && !in_transit(); }
  // Bytes in that pipe.
  int unread() const;
  // Whether text waits for the relay. May be called from any thread.
  bool in_transit() const;
  // A shared pipe is so full that the sender may be blocked on it.
  bool crowded() const;
  // Bytes that the judge has read.
  std::uint64_t bytes() const { return bytes_; }

 private:
  void pass_on_end();

  bool relayed_;
  bool holds_end_;
  Observer observer_;
  Pipe first_;
  Descriptor second_reader_;
  Descriptor second_writer_;
  int capacity_;
  bool draining_ = false;
  bool sender_done_ = false;
  std::string backlog_;
  std::size_t backlog_sent_ = 0;
  std::uint64_t bytes_ = 0;
  std::array<char, 1 << 16> buffer_;
};

}  // namespace judge

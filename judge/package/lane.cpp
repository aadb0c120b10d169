#include "judge/package/lane.hpp"

#include <sys/ioctl.h>

namespace judge {
namespace {

// Past this the sender waits, as it would on a pipe.
constexpr std::size_t largest_backlog = 256 << 20;

int unread_bytes(int pipe) {
  int count = 0;
  checked(ioctl(pipe, FIONREAD, &count), "FIONREAD");
  return count;
}

}  // namespace

Lane::Lane(bool relayed, bool holds_end, Observer observer)
    : relayed_(relayed), holds_end_(holds_end), observer_(std::move(observer)) {
  if (relayed) {
    Pipe second;
    second_reader_ = std::move(second.reader);
    second_writer_ = std::move(second.writer);
    checked(fcntl(second_writer_.get(), F_SETFL, O_NONBLOCK), "fcntl");
  } else {
    fcntl(first_.reader.get(), F_SETPIPE_SZ, 1 << 20);  // if the user's quota allows
  }
  capacity_ = checked(fcntl(first_.reader.get(), F_GETPIPE_SZ), "fcntl");
}

void Lane::sender_started() {
  if (relayed_ || !holds_end_) first_.writer.close();
}

void Lane::receiver_gone() {
  draining_ = true;
  second_writer_.close();
  backlog_.clear();
  release_end();
}

void Lane::release_end() {
  holds_end_ = false;
  first_.writer.close();
  pass_on_end();
}

void Lane::pass_on_end() {
  if (sender_done_ && !holds_end_ && backlog_.empty()) second_writer_.close();
}

pollfd Lane::wanted_input() const {
  const bool wanted = (relayed_ || draining_) && !sender_done_ && backlog_.size() < largest_backlog;
  return {wanted ? first_.reader.get() : -1, POLLIN, 0};
}

void Lane::read_some() {
  std::string_view text(buffer_.data(),
                        checked(read(first_.reader.get(), buffer_.data(), buffer_.size()), "read"));
  if (text.empty()) {
    sender_done_ = true;
    return pass_on_end();
  }
  bytes_ += text.size();
  observer_(text);
  if (draining_) return;
  if (backlog_.empty()) {
    const ssize_t sent = write(second_writer_.get(), text.data(), text.size());
    if (sent > 0) text.remove_prefix(sent);
  }
  backlog_ += text;
}

void Lane::write_backlog() {
  const ssize_t sent =
      write(second_writer_.get(), backlog_.data() + backlog_sent_, backlog_.size() - backlog_sent_);
  if (sent > 0) backlog_sent_ += sent;
  if (2 * backlog_sent_ >= backlog_.size()) backlog_.erase(0, std::exchange(backlog_sent_, 0));
  pass_on_end();
}

void Lane::read_rest() {
  while (unread_bytes(first_.reader.get()) > 0) read_some();
}

bool Lane::in_transit() const { return relayed_ && unread_bytes(first_.reader.get()) > 0; }

int Lane::unread() const { return unread_bytes(receiver_end()); }

// A pipe's pages may each be only half used.
bool Lane::crowded() const { return !relayed_ && !draining_ && unread() >= capacity_ / 2; }

}  // namespace judge

#include "protocols/kit/channel.hpp"

#include <algorithm>

#include "protocols/kit/text.hpp"

namespace kit {

void Channel::flush() {
  if (!outgoing_.empty() && !closed_) send(outgoing_);
  outgoing_.clear();
}

void Channel::close() {
  flush();
  if (!closed_) send_end();
  closed_ = true;
}

std::string printed_more_than(long mib) {
  return "the program printed more than " + std::to_string(mib) + " MiB";
}

void Channel::cut_off(std::string excess) {
  ended_ = true;
  excess_ = std::move(excess);
}

bool Channel::has_input() {
  if (incoming_.empty() && !ended_) {
    flush();
    incoming_ = receive();
    ended_ = incoming_.empty();
    received_ += std::ssize(incoming_);
    if (received_ > output_mib_ << 20) cut_off(printed_more_than(output_mib_));
  }
  return !ended_;
}

bool Channel::find_token() {
  for (std::size_t blanks = 0; has_input(); incoming_.remove_prefix(1)) {
    if (!is_space(incoming_.front())) return true;
    if (++blanks > max_blank_run) {
      cut_off("the program printed more than " + std::to_string(max_blank_run >> 10) +
              " KiB of white space in a row");
    }
  }
  return false;
}

std::string_view Channel::read_piece() {
  if (!has_input()) return {};
  const std::string_view piece(incoming_.begin(), std::find_if(incoming_.begin(), incoming_.end(), is_space));
  incoming_.remove_prefix(piece.size());
  return piece;
}

std::optional<long long> Channel::read_integer() {
  constexpr std::size_t longest = 64;
  token_.clear();
  if (!find_token()) return std::nullopt;
  for (std::string_view piece = read_piece(); !piece.empty(); piece = read_piece()) {
    token_ += piece.substr(0, longest + 1);
    // What can no longer become an integer is refused without waiting for the rest of it.
    const bool has_sign = token_[0] == '-' || token_[0] == '+';
    if (token_.size() > longest || !std::all_of(token_.begin() + has_sign, token_.end(), is_digit)) {
      return std::nullopt;
    }
  }
  return parse_number<long long>(token_);
}

std::string Channel::complaint(std::string_view expected) const {
  return "expected " + std::string(expected) +
         (token_.empty() ? ", but the output ended" : ", got " + quote(token_));
}

}  // namespace kit

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "protocols/kit/channel.hpp"

namespace kit {

// A contestant inside the process.
class ScriptedChannel final : public Channel {
 public:
  // Gets what the referee has sent since the last call; an empty reply ends the output.
  using Player = std::function<std::string(std::string_view news)>;

  explicit ScriptedChannel(Player player) : player_(std::move(player)) {}
  // Prints `output`, whatever it is sent.
  explicit ScriptedChannel(std::string output)
      : player_([left = std::move(output)](std::string_view) mutable { return std::exchange(left, ""); }) {}

  // Everything that the referee has written.
  const std::string& sent() {
    flush();
    return sent_;
  }

 private:
  void send(std::string_view text) override { sent_ += text; }
  void send_end() override {}
  std::string_view receive() override {
    reply_ = player_(std::string_view(sent_).substr(std::exchange(seen_, sent_.size())));
    return reply_;
  }

  Player player_;
  std::string sent_;
  std::size_t seen_ = 0;
  std::string reply_;
};

}  // namespace kit

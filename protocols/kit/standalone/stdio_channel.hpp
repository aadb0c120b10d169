#pragma once

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <string>

#include "protocols/kit/channel.hpp"
#include "protocols/kit/text.hpp"

namespace kit::standalone {

// The contestant is at the other end of standard input and output.
class StdioChannel final : public Channel {
 public:
  StdioChannel() {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // a contestant that has left is judged on what it printed
#endif
    std::ios::sync_with_stdio(false);  // gives std::cin a buffer that can say how much has arrived
  }

  // The contestant's tokens so far, on one line.
  const std::string& heard() const { return heard_; }

 private:
  void send(std::string_view text) override {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
  }

  void send_end() override { std::fclose(stdout); }

  std::string_view receive() override {
    std::streambuf& input = *std::cin.rdbuf();
    if (input.sgetc() == EOF) return {};
    const auto arrived = std::clamp<std::streamsize>(input.in_avail(), 1, std::ssize(buffer_));
    const std::string_view text(buffer_.data(), input.sgetn(buffer_.data(), arrived));
    for (const char c : text) {
      if (!is_space(c) || !heard_.ends_with(' ')) heard_ += is_space(c) ? ' ' : c;
    }
    return text;
  }

  std::array<char, 1 << 13> buffer_{};
  std::string heard_;
};

}  // namespace kit::standalone

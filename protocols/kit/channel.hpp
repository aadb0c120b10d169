#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace kit {

// The referee's line to the contestant. Writing only buffers; what was written leaves when the
// referee has to wait for the contestant, so a round trip costs one write and one read.
// Nothing here fails: a contestant that is gone looks like the end of its output.
class Channel {
 public:
  // A longer run of white space counts as endless output.
  static constexpr std::size_t max_blank_run = 128 << 10;
  // The most that a contestant may print in one pass, unless the referee says otherwise.
  static constexpr long default_output_mib = 64;

  virtual ~Channel() = default;

  void write(std::string_view text) { outgoing_ += text; }

  // Writes integers and strings, separated by spaces, as one line.
  template <class... Parts>
  void write_line(const Parts&... parts) {
    ((put(parts), outgoing_ += ' '), ...);
    outgoing_.back() = '\n';
  }

  void flush();
  // Gives the contestant the end of its input.
  void close();

  // The next token as an integer. Otherwise nothing, and complaint() says why.
  std::optional<long long> read_integer();
  // After a failed read_integer(): `expected a move, got "x"`, or that the output ended.
  std::string complaint(std::string_view expected) const;

  // Skips white space. False at the end of the output.
  bool find_token();
  // As much of the current token as has arrived, for tokens of any length; empty at its end.
  std::string_view read_piece();

  // Whether a read met the end of the output. A rejection after that may be a crash's doing.
  bool ended() const { return ended_; }

  void limit_output(long mib) { output_mib_ = mib; }
  // Output past a limit reads as its end. This then says which limit; otherwise it is empty.
  const std::string& excess() const { return excess_; }

 protected:
  virtual void send(std::string_view text) = 0;
  virtual void send_end() = 0;
  // Waits for more of the contestant's output, valid until the next call. Empty at its end.
  virtual std::string_view receive() = 0;

 private:
  void put(std::string_view text) { outgoing_ += text; }
  void put(long long number) {
    std::array<char, 20> digits;
    outgoing_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
  }
  bool has_input();
  void cut_off(std::string excess);

  std::string outgoing_;
  std::string_view incoming_;
  std::string token_;
  bool closed_ = false;
  bool ended_ = false;
  long output_mib_ = default_output_mib;
  long long received_ = 0;
  std::string excess_;
};

std::string printed_more_than(long mib);

}  // namespace kit

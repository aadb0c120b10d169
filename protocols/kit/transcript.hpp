#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kit {

// Every byte of one pass, and the order in which the two sides spoke.
class Exchange {
 public:
  void add_input(std::string_view text) {
    if (output_.size() > (turns_.empty() ? 0 : turns_.back().output_end)) {
      turns_.push_back({input_.size(), output_.size()});
    }
    input_ += text;
  }
  void add_output(std::string_view text) { output_ += text; }

  const std::string& input() const { return input_; }    // from the judge to the contestant
  const std::string& output() const { return output_; }  // from the contestant to the judge

  void append_text(std::string& text) const;

 private:
  // The judge speaks, then the contestant. The last turn is implied by the sizes.
  struct Turn {
    std::size_t input_end;
    std::size_t output_end;
  };

  std::string input_;
  std::string output_;
  std::vector<Turn> turns_;
};

// One exchange a pass.
using Transcript = std::vector<Exchange>;

// The text form is that of an ICPC .interaction file: "<" before each of the judge's lines,
// ">" before each of the contestant's, and a line "---" between passes. Reading it back gives
// the same tokens; a line that the other side interrupted comes back as two.
std::string to_text(const Transcript& transcript);
Transcript parse_transcript(std::string_view text);

}  // namespace kit

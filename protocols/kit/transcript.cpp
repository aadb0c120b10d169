#include "protocols/kit/transcript.hpp"

#include <algorithm>

#include "protocols/kit/text.hpp"

namespace kit {
namespace {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

// Appends stream[done, end) as marked lines. A token that goes on past `end` waits for a later turn.
void append_lines(std::string& text, char mark, std::string_view stream, std::size_t& done, std::size_t end) {
  if (end < stream.size() && !is_space(stream[end])) {
    while (end > done && !is_space(stream[end - 1])) --end;
  }
  for (std::string_view part = stream.substr(done, end - done); !part.empty();) {
    text += mark;
    text += take_line(part);
    text += '\n';
  }
  done = end;
}

}  // namespace

void Exchange::append_text(std::string& text) const {
  std::size_t input_done = 0;
  std::size_t output_done = 0;
  const auto append_turn = [&](const Turn& turn) {
    append_lines(text, '<', input_, input_done, turn.input_end);
    append_lines(text, '>', output_, output_done, turn.output_end);
  };
  std::for_each(turns_.begin(), turns_.end(), append_turn);
  append_turn({input_.size(), output_.size()});
}

std::string to_text(const Transcript& transcript) {
  std::string text;
  for (const Exchange& pass : transcript) {
    if (&pass != &transcript.front()) text += "---\n";
    pass.append_text(text);
  }
  return text;
}

Transcript parse_transcript(std::string_view text) {
  Transcript transcript(1);
  for (text = without_bom(text); !text.empty();) {
    const std::string_view line = take_line(text);
    if (line.starts_with("---")) {
      transcript.emplace_back();
    } else if (line.starts_with('<')) {
      transcript.back().add_input(line.substr(1));
      transcript.back().add_input("\n");
    } else if (line.starts_with('>')) {
      transcript.back().add_output(line.substr(1));
      transcript.back().add_output("\n");
    }
  }
  return transcript;
}

}  // namespace kit

#include "judge/play/seat.hpp"

#include <sstream>

#include "protocols/kit/scripted_channel.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

// Unwinds the referee at the first read that the lines cannot satisfy.
struct Pause {
  std::optional<kit::Outcome> outcome;
};

// Hands the referee one word at a time, to see where in a line it answers.
class Typist {
 public:
  explicit Typist(const std::vector<std::string>& lines) : next_(lines.begin()), end_(lines.end()) {}

  std::string type(std::string_view news, kit::Exchange& record) {
    if (!news.empty()) hear(news, record);
    std::string word;
    while (!(line_ >> word)) {
      if (next_ == end_) throw Pause{};
      record.add_output(*next_ + '\n');
      line_ = std::istringstream(*next_++);
    }
    return word + '\n';
  }

  void hear(std::string_view news, kit::Exchange& record) {
    if (std::string extra; line_ >> extra) {
      throw Pause{kit::Outcome::reject("", "the move is complete before " + kit::quote(extra))};
    }
    record.add_input(news);
  }

 private:
  std::vector<std::string>::const_iterator next_;
  std::vector<std::string>::const_iterator end_;
  std::istringstream line_;
};

}  // namespace

Position position_after(const kit::Test& test, const std::vector<std::string>& lines) {
  Position position;
  Typist typist(lines);
  const auto referee = test.make_referee();
  try {
    do {
      kit::Exchange& record = position.transcript.emplace_back();
      kit::ScriptedChannel channel([&](std::string_view news) { return typist.type(news, record); });
      position.outcome = referee->play(channel);
      if (is_fault(*position.outcome)) break;
      typist.hear(std::string_view(channel.sent()).substr(record.input().size()), record);
    } while (position.outcome->kind == kit::Outcome::Kind::next_pass);
  } catch (const Pause& pause) {
    position.outcome = pause.outcome;
  }
  return position;
}

}  // namespace judge

#include "judge/play/dialogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "judge/base/display.hpp"
#include "judge/play/seat.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

class Dialogue {
 public:
  Dialogue(const kit::Test& test, kit::View* view, const Console& console)
      : test_(test), view_(view), console_(console), position_(position_after(test, {})) {}

  bool run() {
    help();
    print_news({});
    console_.print(drawing());
    while (!position_.outcome) {
      console_.print(lines_.size() == moves_.back() ? "you>   " : "more>  ");
      const auto typed = console_.read_line();
      const std::string line = boost::trim_copy(std::string(kit::without_bom(typed.value_or("quit"))));
      const std::string word = boost::to_lower_copy(line);
      if (word == "quit") {
        console_.print("\nYou left before the end.\n");
        return false;
      }
      if (word == "help") {
        help();
      } else if (word == "undo") {
        undo();
      } else if (!line.empty()) {
        attempt(line);
      }
    }
    const kit::Outcome& outcome = *position_.outcome;
    console_.print(fmt::format("\n{}: {}. Score {}.\n", is_fault(outcome) ? "Not accepted" : "Accepted",
                               printable(outcome.message), kit::decimal(outcome.score, 2)));
    return !is_fault(outcome);
  }

 private:
  void help() const {
    if (view_ != nullptr) console_.print(view_->guide());
    console_.print(
        "Lines marked judge> are what a program would read; type what it would print.\n"
        "You may also type undo, help or quit.\n\n");
  }

  std::string drawing() const {
    return view_ != nullptr && !position_.outcome ? "\n" + view_->draw(position_.transcript) : "";
  }

  // Returns whether there was any.
  bool print_news(const kit::Transcript& before) const {
    std::string news;
    const kit::Transcript& now = position_.transcript;
    for (std::size_t pass = 0; pass < now.size(); ++pass) {
      const bool fresh = pass >= before.size();
      if (fresh && pass > 0) news += fmt::format("\n--- Run {} ---\n", pass + 1);
      bool line_starts = true;
      for (const char c : now[pass].input().substr(fresh ? 0 : before[pass].input().size())) {
        if (std::exchange(line_starts, c == '\n')) news += "judge> ";
        news += c;
      }
    }
    console_.print(printable_lines(news));
    return !news.empty();
  }

  void attempt(const std::string& line) {
    const std::string drawn = drawing();
    lines_.push_back(line);
    const Position before = std::exchange(position_, position_after(test_, lines_));
    if (position_.outcome && is_fault(*position_.outcome)) {
      console_.print(fmt::format("Refused: {}.\nA program would fail here; try again.\n",
                                 printable(position_.outcome->message)));
      return_to_last_move();
    } else if (print_news(before.transcript) || drawing() != drawn) {
      // A line that changes nothing is only part of a move, and is dropped if the rest is refused.
      moves_.push_back(lines_.size());
      console_.print(drawing());
    }
  }

  void undo() {
    if (lines_.empty()) return console_.print("There is nothing to undo.\n");
    if (lines_.size() == moves_.back()) moves_.pop_back();
    return_to_last_move();
    console_.print("Taken back.\n" + drawing());
  }

  void return_to_last_move() {
    lines_.resize(moves_.back());
    position_ = position_after(test_, lines_);
  }

  const kit::Test& test_;
  kit::View* view_;
  const Console& console_;
  std::vector<std::string> lines_;
  std::vector<std::size_t> moves_ = {0};  // how many lines there were after each whole move
  Position position_;
};

}  // namespace

bool play_by_hand(const kit::Test& test, kit::View* view, const Console& console) {
  return Dialogue(test, view, console).run();
}

}  // namespace judge

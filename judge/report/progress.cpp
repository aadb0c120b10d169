#include "judge/report/progress.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "judge/base/display.hpp"

namespace judge {
namespace {

constexpr std::size_t bar_width = 30;
constexpr std::chrono::milliseconds redraw_interval(100);
constexpr const char* erase_line = "\r\x1b[K";

bool can_redraw(std::FILE* stream) {
  const char* terminal = std::getenv("TERM");
  return isatty(fileno(stream)) == 1 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

std::string rough_duration(double seconds) {
  if (seconds < 100) return fmt::format("{} s", std::lround(std::ceil(seconds)));
  const long minutes = std::lround(seconds / 60);
  return minutes < 60 ? fmt::format("{} min", minutes)
                      : fmt::format("{} h {:02} min", minutes / 60, minutes % 60);
}

Progress::Progress(std::size_t submissions, std::size_t steps, std::FILE* stream)
    : stream_(stream), on_terminal_(can_redraw(stream)), submissions_(submissions), steps_(steps) {
  draw();
}

Progress::~Progress() {
  if (on_terminal_) std::fputs(erase_line, stream_);
  std::fflush(stream_);
}

void Progress::advance(std::size_t steps) {
  const std::scoped_lock lock(mutex_);
  steps_done_ = std::min(steps_, steps_done_ + steps);
  draw();
}

void Progress::report(std::size_t submissions_finished, std::string_view news) {
  const std::scoped_lock lock(mutex_);
  submissions_done_ += submissions_finished;
  if (on_terminal_) return draw();
  std::fputs(fmt::format("[{}/{}] {}\n", submissions_done_, submissions_, printable(news)).c_str(), stream_);
}

void Progress::draw() {
  const Clock::time_point now = Clock::now();
  if (!on_terminal_ || now - drawn_at_ < redraw_interval) return;
  drawn_at_ = now;
  const double share = steps_ == 0 ? 1 : static_cast<double>(steps_done_) / static_cast<double>(steps_);
  std::string line = fmt::format("[{:{}}] {:3.0f}%  {}/{}", std::string(std::lround(share * bar_width), '#'),
                                 bar_width, std::floor(100 * share), submissions_done_, submissions_);
  if (share > 0) {
    const double elapsed = std::chrono::duration<double>(now - began_).count();
    line += fmt::format("  about {} left", rough_duration(elapsed * (1 - share) / share));
  }
  // A line that wraps cannot be drawn over.
  winsize window{};
  if (ioctl(fileno(stream_), TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    line = line.substr(0, window.ws_col - 1);
  }
  std::fputs((erase_line + line).c_str(), stream_);
  std::fflush(stream_);
}

}  // namespace judge

#include "judge/report/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "judge/base/descriptor.hpp"
#include "judge/base/display.hpp"
#include "judge/base/interrupt.hpp"
#include "protocols/kit/text.hpp"

namespace judge {

Paint::Paint(std::FILE* stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  enabled_ = isatty(fileno(stream)) == 1 && (no_colour == nullptr || *no_colour == '\0');
}

std::string Paint::styled(std::string_view style, std::string_view text) const {
  return enabled_ ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

std::string Paint::verdict(Verdict verdict, std::size_t width) const {
  const std::string_view green = "1;32";
  const std::string_view yellow = "1;33";
  const std::string_view magenta = "1;35";
  const std::string_view red = "1;31";
  return styled(verdict == Verdict::AC        ? green
                : verdict == Verdict::PARTIAL ? yellow
                : verdict == Verdict::JE      ? magenta
                                              : red,
                fmt::format("{:<{}}", kit::name_of(verdict), width));
}

void print(std::string_view text) try {
  write_all(STDOUT_FILENO, text, "cannot write to stdout");
} catch (const std::system_error& error) {
  if (error.code() == std::errc::broken_pipe) throw Interrupted{SIGPIPE};  // as in `judge ... | head`
  throw;
}

std::string format_score(double score) { return kit::decimal(score, 2); }

std::string out_of(double max_score, std::string_view slash) {
  return max_score == 0 ? "" : std::string(slash) + format_score(max_score);
}

std::string test_line(const TestResult& test, std::size_t name_width, const Paint& paint) {
  const std::string usage =
      fmt::format("{:6.3f} s {:6.1f} MiB", test.cpu_seconds, static_cast<double>(test.memory_kib) / 1024);
  return fmt::format("{:<{}}  {} {:>5}  {}  {}\n", printable(test.name), name_width,
                     paint.verdict(test.verdict, 7),
                     test.verdict == Verdict::JE ? "-" : format_score(test.score), paint.faint(usage),
                     printable(test.message));
}

std::string closing_lines(const Result& result, const Paint& paint) {
  std::string text = printable_lines(result.message);
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  text += '\n';
  if (!result.scored())
    return text + paint.verdict(Verdict::JE) + "  the judge failed, so there is no score\n";

  if (!result.tests.empty()) {
    std::size_t width = 0;
    for (const kit::GroupScore& group : result.total.groups) width = std::max(width, group.name.size());
    for (const kit::GroupScore& group : result.total.groups) {
      text += fmt::format("{:<{}}  {:>5}{}\n", printable(group.name), width, format_score(group.score),
                          out_of(group.max_score));
    }
  }
  const std::string score = format_score(result.total.score) + out_of(result.total.max_score);
  text += paint.verdict(result.verdict) + "  " + paint.bold("score " + score);
  if (!result.tests.empty()) {
    text += fmt::format("  ({} of {} accepted)",
                        std::ranges::count(result.tests, Verdict::AC, &TestResult::verdict),
                        kit::counted(std::ssize(result.tests), "test"));
  }
  return text + "\n";
}

}  // namespace judge

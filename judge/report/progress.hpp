#pragma once

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>

namespace judge {

// "45 s", "12 min", "2 h 05 min".
std::string rough_duration(double seconds);

// A bar with an estimate on a terminal, and elsewhere a plain line for each report. Thread-safe.
class Progress {
 public:
  Progress(std::size_t submissions, std::size_t steps, std::FILE* stream = stderr);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Steps are of about equal length, and drive the bar and the estimate.
  void advance(std::size_t steps);
  void report(std::size_t submissions_finished, std::string_view news);

 private:
  using Clock = std::chrono::steady_clock;

  void draw();

  std::FILE* stream_;
  bool on_terminal_;
  std::size_t submissions_;
  std::size_t steps_;
  Clock::time_point began_ = Clock::now();

  std::mutex mutex_;
  std::size_t submissions_done_ = 0;
  std::size_t steps_done_ = 0;
  Clock::time_point drawn_at_;
};

}  // namespace judge

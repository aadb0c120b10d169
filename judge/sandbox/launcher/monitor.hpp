#pragma once

#include <sched.h>

#include <chrono>
#include <string>

#include "judge/sandbox/ending.hpp"
#include "judge/sandbox/launcher/child.hpp"
#include "judge/sandbox/procfs.hpp"

namespace judge::launcher {

// Keeps the start and the end of a stream.
class ClippedLog {
 public:
  void add(std::string_view text);
  std::string text() const;

 private:
  static constexpr std::size_t half = 32 << 10;

  std::string head_;
  std::string tail_;
  std::size_t total_ = 0;
};

// Watches one program to its end: drains its stderr, and kills it at a limit, at an interrupt,
// or when the judge is gone. The program is left unreaped.
class Monitor {
 public:
  Monitor(const Procfs& procfs, const wire::Request& limits, bool single_process)
      : procfs_(procfs), limits_(limits), single_process_(single_process) {}

  Ending watch(const Child& child);
  std::string log() const { return log_.text(); }

 private:
  struct Usage {
    long cpu_ticks = 0;
    long memory_kib = 0;
    long threads = 0;
  };

  double elapsed() const;
  ssize_t drain_log(const Child& child);
  void add_usage(const std::string& process, Usage& usage) const;
  Ending::Limit broken_limit(pid_t pid);
  void collect(pid_t pid);

  const Procfs& procfs_;
  wire::Request limits_;
  bool single_process_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ClippedLog log_;
  Ending ending_;
};

}  // namespace judge::launcher

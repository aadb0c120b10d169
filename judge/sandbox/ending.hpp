#pragma once

#include <cstdint>
#include <optional>

namespace judge {

inline constexpr long max_threads = 256;

// How a program ended and what it used.
struct Ending {
  enum class Limit { none, cpu, wall, memory, threads, tap };

  Limit stopped_at = Limit::none;  // set when the launcher killed it
  int exit_code = 0;
  int signal = 0;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  long memory_kib = 0;                         // peak resident
  std::optional<std::uint64_t> written_bytes;  // to any descriptor, if the kernel told

  bool clean() const { return stopped_at == Limit::none && exit_code == 0 && signal == 0; }
};

}  // namespace judge

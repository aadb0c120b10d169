// What the judge and a tapped program agree on. See ../tap.hpp.
#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <cstdint>

namespace judge::tap {

// Where the program finds the log: above the numbers that scripts choose, and below any likely `ulimit -n`.
inline constexpr int log_descriptor = 50;

// Set in the descriptor of each read and write that the tap makes. The seccomp filter sees all 64 bits
// of that argument, and the kernel only the lower 32.
inline constexpr std::uint64_t mark = std::uint64_t{1} << 32;

// What the program read, and what it wrote.
enum Stream : std::uint32_t { heard, said };

// Followed by its bytes.
struct Entry {
  std::uint32_t stream : 1;
  std::uint32_t size : 31;
};

// A file in memory, of which only the used pages exist.
struct Log {
  std::array<char, 1 << 20> library;  // first, so that the dynamic loader can open the same file
  dev_t device;
  std::array<ino_t, 2> pipes;  // by Stream
  std::atomic<std::uint64_t> heard_bytes;
  std::atomic<std::uint64_t> used;  // past the size of `entries` if one did not fit
  std::array<char, 256 << 20> entries;
};

}  // namespace judge::tap

// Random draws that are the same under every compiler, which the standard distributions and
// std::shuffle are not. Draw in separate statements: the order of a call's arguments varies too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace kit {

class Random {
 public:
  virtual ~Random() = default;
  virtual std::uint64_t next() = 0;

  // Uniform in [0, bound), for a positive bound.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = (0 - bound) % bound;  // 2^64 mod bound
    std::uint64_t word = next();
    while (word < biased) word = next();
    return word % bound;
  }

  // Uniform in [low, high].
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }
};

// For opponents and tests, not for secrets. The standard fixes both seed_seq and mt19937_64.
class SeededRandom final : public Random {
 public:
  explicit SeededRandom(std::string_view seed) {
    const std::vector<unsigned char> bytes(seed.begin(), seed.end());
    std::seed_seq sequence(bytes.begin(), bytes.end());
    engine_.seed(sequence);
  }

  std::uint64_t next() override { return engine_(); }

 private:
  std::mt19937_64 engine_;
};

}  // namespace kit

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace coprobber {

inline constexpr int max_corners = 500;

// Calls visit(base + i) for each set bit i, lowest first.
template <class Visit>
void for_each_bit(std::uint64_t bits, int base, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(base + std::countr_zero(bits));
}

// Unlike std::bitset, it shows its words, which the solver works on one at a time.
struct CornerSet {
  static constexpr int word_count = (max_corners + 63) / 64;
  std::array<std::uint64_t, word_count> words{};

  // The corners 0 to count - 1.
  static CornerSet first(int count) {
    CornerSet set;
    for (int w = 0; w < count / 64; ++w) set.words[w] = ~std::uint64_t{0};
    set.words[count / 64] = bit(count) - 1;
    return set;
  }

  static CornerSet only(int corner) {
    CornerSet set;
    set.insert(corner);
    return set;
  }

  static std::uint64_t bit(unsigned corner) { return std::uint64_t{1} << (corner % 64); }
  bool contains(unsigned corner) const { return (words[corner / 64] & bit(corner)) != 0; }
  void insert(unsigned corner) { words[corner / 64] |= bit(corner); }
  void flip(unsigned corner) { words[corner / 64] ^= bit(corner); }

  bool operator==(const CornerSet&) const = default;
  bool empty() const {
    std::uint64_t any = 0;
#pragma GCC unroll 8
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }
  // The lowest corner that `other` lacks, or -1.
  int lowest_outside(const CornerSet& other) const {
#pragma GCC unroll 8
    for (int w = 0; w < word_count; ++w) {
      if (const std::uint64_t bits = words[w] & ~other.words[w]; bits != 0)
        return w * 64 + std::countr_zero(bits);
    }
    return -1;
  }
  int size() const {
    int count = 0;
    for (const std::uint64_t word : words) count += word == 0 ? 0 : std::popcount(word);
    return count;
  }

  // The right side is copied so that the compiler need not fear an overlap, and uses vector instructions.
  CornerSet& operator|=(CornerSet other) {
#pragma GCC unroll 8
    for (int w = 0; w < word_count; ++w) words[w] |= other.words[w];
    return *this;
  }
  CornerSet operator&(CornerSet other) const {
#pragma GCC unroll 8
    for (int w = 0; w < word_count; ++w) other.words[w] &= words[w];
    return other;
  }
  CornerSet operator-(CornerSet other) const {
#pragma GCC unroll 8
    for (int w = 0; w < word_count; ++w) other.words[w] = words[w] & ~other.words[w];
    return other;
  }

  template <class Visit>
  void for_each(Visit&& visit) const {
    for (int w = 0; w < word_count; ++w) for_each_bit(words[w], w * 64, visit);
  }
  std::vector<int> list() const {
    std::vector<int> corners;
    for_each([&](int corner) { corners.push_back(corner); });
    return corners;
  }
};

}  // namespace coprobber

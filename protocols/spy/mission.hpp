#pragma once

#include <string>
#include <string_view>

#include "protocols/kit/random.hpp"

namespace spy {

inline constexpr int max_n = 1000;
inline constexpr int max_k = 1'000'000'000;
inline constexpr int max_m = 10'000'000;

// The contents of a test file.
struct Mission {
  int n = 0;
  int k = 0;
  std::string message;
  std::string ai_seed;
};

// Throws InputError.
Mission parse_mission(std::string_view text);
std::string to_text(const Mission& mission);

// The seed and the message take separate words of the stream, so neither tells of the other.
Mission draw_mission(int n, int k, int m, kit::Random& random);

}  // namespace spy

#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace kit {

enum class Verdict { AC, PARTIAL, WA, RE, TLE, MLE, OLE, ILE, CE, JE };

inline constexpr std::array<std::string_view, 10> verdict_names = {"AC",  "PARTIAL", "WA",  "RE", "TLE",
                                                                   "MLE", "OLE",     "ILE", "CE", "JE"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<std::size_t>(verdict)];
}

constexpr std::optional<Verdict> verdict_named(std::string_view name) {
  for (std::size_t i = 0; i < verdict_names.size(); ++i) {
    if (verdict_names[i] == name) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace kit

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "protocols/kit/problem.hpp"

namespace judge {

struct Console {
  std::function<void(std::string_view)> print;
  std::function<std::optional<std::string>()> read_line;  // nothing at the end of the input
};

// Returns whether the referee accepted; false if the person left first. `view` may be null.
bool play_by_hand(const kit::Test& test, kit::View* view, const Console& console);

}  // namespace judge

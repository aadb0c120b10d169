// The one JSON form of a result, for stdout and for the results folder.
#pragma once

#include <string>
#include <string_view>

#include "judge/match/result.hpp"

namespace judge {

// One line, without a line end.
std::string to_json(const Result& result);
// Throws std::runtime_error.
Result result_from_json(std::string_view text);

}  // namespace judge

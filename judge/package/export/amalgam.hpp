#pragma once

#include <string>
#include <string_view>

#include "judge/match/builtin.hpp"

namespace judge::exporting {

// One C++ source of `function`, which protocols/kit/standalone/`file` defines, with a main that calls it.
// With a problem, the source holds its rules too, and the function gets them under the problem's settings.
std::string jury_source(std::string_view file, std::string_view function, const BuiltinProblem* problem);

// Any bytes as a C++ string literal.
std::string string_literal(std::string_view text);

}  // namespace judge::exporting

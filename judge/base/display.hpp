#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Outside text, made safe for a terminal: control characters and broken UTF-8 become \xNN.
std::string printable(std::string_view text);
// The same, but line ends and tabs stay.
std::string printable_lines(std::string_view text);

// `unknown KIND "word"; did you mean X?` for a near miss, else with the list of `known`.
std::string unknown_name(std::string_view kind, std::string_view word, const std::vector<std::string>& known);

}  // namespace judge

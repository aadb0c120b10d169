#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/cli/command.hpp"

namespace judge {

// `words` begins with the command's name. Nothing if they ask for help. Throws InputError.
std::optional<Arguments> parse_arguments(const Command& command, const std::vector<std::string>& words);

std::string help_text(const Command& command);

// The --out of a command that needs one. Throws InputError if it is missing or is a file.
fs::path output_folder(const Arguments& arguments);

}  // namespace judge

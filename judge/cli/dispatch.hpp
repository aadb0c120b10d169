#pragma once

#include <string>
#include <vector>

namespace judge {

// Runs the command that `words` spell, reports any failure, and returns the exit status.
int run_command_line(const std::vector<std::string>& words);

}  // namespace judge

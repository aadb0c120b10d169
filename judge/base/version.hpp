#pragma once

#include <string>

namespace judge {

std::string version();

// The linker's hash of this executable. It changes with any of the judge's code or rules.
const std::string& build_id();

}  // namespace judge

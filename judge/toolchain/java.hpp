// Java ties a file's name to its public class, and starts a class and not a file.
#pragma once

#include <string>
#include <string_view>

#include "judge/base/files.hpp"

namespace judge {

// The public top-level type of a source, or "Main" if it has none.
std::string java_public_class(std::string_view source);

// Of the compiled classes below `folder` that have a main method: `preferred`, else Main, else any.
std::string java_main_class(const fs::path& folder, const std::string& preferred);

}  // namespace judge

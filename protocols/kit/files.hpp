#pragma once

#include <span>
#include <string_view>

namespace kit {

// A file built into the program by judge_embed().
struct File {
  std::string_view name;
  std::string_view content;
};

using Files = std::span<const File>;

}  // namespace kit

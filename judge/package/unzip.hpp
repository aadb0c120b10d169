#pragma once

#include <cstdint>

#include "judge/base/files.hpp"

namespace judge {

struct UnzipLimits {
  std::int64_t mib = 2048;
  long entries = 100'000;
};

// Unpacks into an empty folder and writes nowhere else. Throws InputError.
void unzip(const fs::path& zip, const fs::path& folder, const UnzipLimits& limits = {});

}  // namespace judge

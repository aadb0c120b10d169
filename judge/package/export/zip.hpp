#pragma once

#include <string>

#include "judge/base/files.hpp"

namespace judge::exporting {

// Writes an archive, for its owner's eyes only, that holds `folder` under the name `top`.
void zip_folder(const fs::path& folder, const std::string& top, const fs::path& zip);

}  // namespace judge::exporting

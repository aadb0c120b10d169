// The text of manifest.json. The seed stays out of it: the file only says where the seed is.
#pragma once

#include <string>
#include <string_view>

#include "judge/batch/results_folder.hpp"

namespace judge {

struct ManifestFile {
  Manifest manifest;
  std::string seed_file;
};

std::string manifest_to_json(const Manifest& manifest, std::string_view seed_file);
// Throws std::exception.
ManifestFile manifest_from_json(std::string_view text);

}  // namespace judge

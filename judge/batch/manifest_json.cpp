#include "judge/batch/manifest_json.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace judge {

std::string manifest_to_json(const Manifest& manifest, std::string_view seed_file) {
  using Json = nlohmann::ordered_json;
  Json json = {{"format", results_format},
               {"problem", manifest.problem},
               {"seed_file", seed_file},
               {"settings", manifest.settings},
               {"cpu_seconds", manifest.limits.cpu_seconds},
               {"memory_mib", manifest.limits.memory_mib}};
  Json& tests = json["tests"] = Json::array();
  for (const auto& [name, key] : manifest.tests) tests.push_back({{"name", name}, {"key", key}});
  Json& entries = json["submissions"] = Json::array();
  for (const auto& [name, key] : manifest.entries) entries.push_back({{"name", name}, {"key", key}});
  Json& skipped = json["skipped"] = Json::array();
  for (const auto& [path, reason] : manifest.skipped) skipped.push_back({{"path", path}, {"reason", reason}});
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

ManifestFile manifest_from_json(std::string_view text) {
  const auto json = nlohmann::ordered_json::parse(text);
  Manifest manifest{.problem = json.at("problem"),
                    .settings = json.at("settings"),
                    .limits = {json.at("cpu_seconds"), json.at("memory_mib")}};
  for (const auto& test : json.at("tests")) manifest.tests.push_back({test.at("name"), test.at("key")});
  for (const auto& entry : json.at("submissions")) {
    manifest.entries.push_back({entry.at("name"), entry.at("key")});
    // A key becomes a file name.
    if (manifest.entries.back().key.find('/') != std::string::npos) {
      throw std::runtime_error("a key holds a slash");
    }
  }
  for (const auto& file : json.at("skipped"))
    manifest.skipped.push_back({file.at("path"), file.at("reason")});
  return {std::move(manifest), json.at("seed_file")};
}

}  // namespace judge

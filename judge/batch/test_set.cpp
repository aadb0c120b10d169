#include "judge/batch/test_set.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/crypto.hpp"
#include "judge/base/version.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

constexpr std::string_view set_manifest_name = "manifest.json";

void refuse_to_change(const fs::path& file, std::string_view content) {
  if (fs::exists(fs::symlink_status(file)) && read_file(file) != content) {
    throw kit::InputError(file.string() +
                          " is in the way; choose another folder, or add --force to overwrite it");
  }
}

// Left behind, they would be judged together with the new set. A file that was edited stays.
void remove_earlier_set(const fs::path& folder) {
  if (!fs::exists(folder / set_manifest_name)) return;
  const auto manifest = nlohmann::json::parse(read_file(folder / set_manifest_name), nullptr, false);
  if (!manifest.contains("sha256")) return;
  for (const auto& [name, checksum] : manifest["sha256"].items()) {
    const fs::path file = folder / fs::path(name).filename();
    if (fs::is_regular_file(file) && checksum == sha256(read_file(file))) fs::remove(file);
  }
}

}  // namespace

WrittenSet write_test_set(const BuiltinProblem& problem, std::string_view seed, const fs::path& folder,
                          const Workers& workers, bool overwrite) {
  const std::vector<std::string> names = problem.rules().test_names();
  const TempFolder drafts(folder);
  std::vector<std::string> checksums(names.size());
  workers.for_each(names.size(), [&](std::size_t i) {
    const std::string text = problem.generate(seed, names[i]);
    if (!overwrite) refuse_to_change(folder / (names[i] + ".in"), text);
    write_file(drafts.path() / (names[i] + ".in"), text);
    checksums[i] = sha256(text);
  });

  nlohmann::json manifest = {
      {"format", 1}, {"problem", problem.name()}, {"judge", version()}, {"seed", seed}};
  for (const auto& setting : problem.settings().declared()) manifest["settings"][setting.key] = setting.value;
  for (std::size_t i = 0; i < names.size(); ++i) manifest["sha256"][names[i] + ".in"] = checksums[i];
  WrittenSet set{std::ssize(names),
                 manifest.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n"};
  if (overwrite) {
    remove_earlier_set(folder);
  } else {
    refuse_to_change(folder / set_manifest_name, set.manifest);
  }
  write_file(drafts.path() / set_manifest_name, set.manifest);
  fs::permissions(drafts.path() / set_manifest_name, fs::perms::owner_read | fs::perms::owner_write);
  for (const fs::path& draft : files_below(drafts.path())) fs::rename(draft, folder / draft.filename());
  return set;
}

}  // namespace judge

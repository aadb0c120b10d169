#include "judge/package/export/export.hpp"

#include <spdlog/spdlog.h>

#include <set>
#include <sstream>

#include "judge/package/export/draft.hpp"
#include "judge/package/export/zip.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge::exporting {
namespace {

void refuse_obstacle(const fs::path& out, bool zipped, bool overwrite) {
  if (!fs::exists(out)) return;
  if (fs::is_directory(out) == zipped) {
    throw kit::InputError(out.string() + (zipped ? " is a folder" : " is not a folder"));
  }
  if (!overwrite && (zipped || !fs::is_empty(out))) {
    throw kit::InputError(out.string() +
                          " is in the way; choose another place, or add --force to overwrite it");
  }
}

// Names the files of an export, so that a later one can tell them from the user's own.
constexpr std::string_view listing_name = ".exported";

// Left behind, its tests would be judged together with the new ones.
void remove_earlier_export(const fs::path& out) {
  if (!fs::exists(out / listing_name)) return;
  std::set<std::string> listed;
  std::istringstream lines(read_file(out / listing_name));
  for (std::string line; std::getline(lines, line);) listed.insert(line);
  for (fs::path file : files_below(out)) {
    if (!listed.contains(file.lexically_relative(out))) continue;
    // With the folders that this empties. `out` still holds the listing.
    for (std::error_code not_empty; fs::remove(file, not_empty);) file = file.parent_path();
  }
}

void move_into_place(const fs::path& package, const fs::path& out) {
  remove_earlier_export(out);
  const std::vector<fs::path> files = files_below(package);
  std::string listing;
  for (const fs::path& file : files) listing += file.lexically_relative(package).string() + '\n';
  replace_file(out / listing_name, listing);
  for (const fs::path& file : files) {
    const fs::path target = out / file.lexically_relative(package);
    fs::create_directories(target.parent_path());
    fs::rename(file, target);
  }
}

fs::path make_folder(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) throw kit::InputError(folder.string() + ": cannot make this folder: " + failure.message());
  return fs::canonical(folder);
}

void check_kattis_name(const std::string& name) {
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos) return;
  spdlog::warn("note: the format allows only a-z and 0-9 in a package's name, so other tools may refuse {}",
               kit::quote(name));
}

}  // namespace

Summary export_problem(const BuiltinProblem& problem, const Request& request, const Workers& workers) {
  const bool zipped = request.out.extension() == ".zip" || request.out.extension() == ".kpp";
  refuse_obstacle(request.out, zipped, request.overwrite);
  const fs::path home = make_folder(zipped ? fs::absolute(request.out).parent_path() : request.out);
  const TempFolder scratch(home);
  const Draft draft(problem, request.task, scratch.path(), workers);
  const std::string name = zipped ? request.out.stem() : home.filename();
  Summary summary{std::ssize(draft.tests), std::ssize(draft.solutions)};
  if (request.format == Format::kattis) {
    check_kattis_name(name);
    write_kattis(draft);
    summary.manifest = draft.keep_manifest("generators/manifest.json");
  } else {
    write_testlib(draft);
    summary.manifest = draft.keep_manifest("manifest.json");
  }

  if (zipped) {
    zip_folder(draft.root(), name, scratch.path() / "zip");
    fs::rename(scratch.path() / "zip", request.out);
  } else {
    move_into_place(draft.root(), home);
  }
  return summary;
}

}  // namespace judge::exporting

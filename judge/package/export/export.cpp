#include "judge/package/export/export.hpp"

#include <spdlog/spdlog.h>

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

// Left behind, its tests would be judged together with the new ones. Other folders lose nothing.
void remove_earlier_export(const fs::path& out) {
  if (!fs::exists(out / "problem.yaml") || !read_file(out / "problem.yaml").starts_with(export_mark)) return;
  for (const char* part : {"attachments", "checker.cpp", "data", "generators", "include", "input_validators",
                           "interactor.cpp", "manifest.json", "output_validator", "solutions", "statement",
                           "statement.md", "submissions", "tests", "validator.cpp"}) {
    fs::remove_all(out / part);
  }
}

void move_into_place(const fs::path& package, const fs::path& out) {
  remove_earlier_export(out);
  for (const fs::path& file : files_below(package)) {
    const fs::path target = out / file.lexically_relative(package);
    fs::create_directories(target.parent_path());
    fs::rename(file, target);
  }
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
  const fs::path out = fs::weakly_canonical(fs::absolute(request.out) / "").parent_path();
  const fs::path home = zipped ? out.parent_path() : out;
  std::error_code failure;
  fs::create_directories(home, failure);
  if (failure) throw kit::InputError(home.string() + ": cannot make this folder: " + failure.message());

  const TempFolder scratch(home);
  const Draft draft(problem, request.task, scratch.path(), workers);
  const std::string name = zipped ? out.stem() : out.filename();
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
    fs::rename(scratch.path() / "zip", out);
  } else {
    move_into_place(draft.root(), out);
  }
  return summary;
}

}  // namespace judge::exporting

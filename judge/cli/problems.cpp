#include "judge/cli/problems.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "judge/base/display.hpp"
#include "judge/package/folder.hpp"
#include "judge/package/open.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

const kit::CatalogEntry* find_builtin(const std::string& name) {
  const auto found = std::ranges::find(kit::catalog(), boost::to_lower_copy(name), &kit::CatalogEntry::name);
  return found == kit::catalog().end() ? nullptr : &*found;
}

// The judge reads a submission unconfined, so a link could hand a test or a private file to it.
void refuse_links_out_of(const fs::path& bound, const fs::path& submission) {
  for (const fs::path& file : files_below(submission)) {
    if (std::error_code too_long; lies_in(fs::canonical(file, too_long), bound)) continue;
    throw kit::InputError(file.string() + ": this link leads out of the submission; put a copy in its place");
  }
}

}  // namespace

std::vector<std::string> builtin_names() {
  std::vector<std::string> names;
  for (const kit::CatalogEntry& entry : kit::catalog()) names.emplace_back(entry.name);
  return names;
}

bool names_package(const Arguments& arguments) {
  const std::string& name = arguments.operands.front();
  std::error_code unreadable;
  return find_builtin(name) == nullptr && fs::exists(name, unreadable);
}

BuiltinProblem open_builtin(const Arguments& arguments) {
  const std::string& name = arguments.operands.front();
  const kit::CatalogEntry* entry = find_builtin(name);
  if (names_package(arguments))
    throw kit::InputError(name + ": this command takes only a built-in problem, not a package");
  if (name.find_first_of("/.") != std::string::npos)
    throw kit::InputError(name + ": there is no such package");
  if (entry == nullptr) throw kit::InputError(unknown_name("problem", name, builtin_names()));
  return {*entry, arguments.task.settings};
}

std::unique_ptr<Task> open_task(const Arguments& arguments, const Toolchain& toolchain) {
  if (!names_package(arguments)) return make_task(open_builtin(arguments), arguments.task);
  if (!arguments.task.seed.empty()) throw kit::InputError("--seed: a package has its own tests");
  return open_package(arguments.operands.front(), arguments.task, toolchain, arguments.jobs);
}

bool generates_tests(const Arguments& arguments) {
  return arguments.task.tests.empty() && find_builtin(arguments.operands.front()) != nullptr;
}

Source read_submission(const Arguments& arguments, const Toolchain& toolchain) {
  const fs::path path = arguments.operands.at(1);
  if (std::error_code unreadable; fs::is_directory(path, unreadable)) {
    // A package's own submissions may share its files.
    const fs::path folder = fs::canonical(path);
    const fs::path package = names_package(arguments) ? fs::canonical(arguments.operands.front()) : folder;
    refuse_links_out_of(lies_in(folder, package / "submissions") ? package : folder, path);
  }
  return read_source(path, toolchain.languages(), arguments.language);
}

}  // namespace judge

#include "judge/package/open.hpp"

#include "judge/match/test_files.hpp"
#include "judge/package/equip.hpp"
#include "judge/package/input_validators.hpp"
#include "judge/package/package_task.hpp"
#include "judge/package/time_limit.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/settings.hpp"

namespace judge {
namespace {

std::shared_ptr<Package> read_package(const fs::path& path, const Toolchain& toolchain) {
  auto package = std::make_shared<Package>(path, toolchain);
  if (is_testlib(package->folder)) {
    read_testlib(*package);
  } else if (package->folder.has("problem.yaml")) {
    read_kattis(*package);
  } else {
    package->folder.fail("", "this is not a package: it has no problem.yaml, interactor.cpp or checker.cpp");
  }
  read_included_files(*package);
  return package;
}

// Keeps the tests that have a new number, and the groups that still have a test.
void prune(Group& group, const std::vector<std::optional<std::size_t>>& numbers) {
  if (group.test) group.test = numbers[*group.test];
  for (Group& member : group.members) prune(member, numbers);
  std::erase_if(group.members, [](const Group& member) { return !member.test && member.members.empty(); });
}

// Marks the package's tests that `given` means, as a path or as the name of a test or group.
bool mark_own_tests(const Package& package, const fs::path& given, std::vector<bool>& marks) {
  const bool is_path = fs::exists(given);
  fs::path wanted = (given / "").lexically_normal().parent_path();
  if (is_path) wanted = fs::is_directory(given) ? fs::canonical(given) : real_place(given);
  bool found = false;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Case& test = package.tests[i];
    if (lies_in(is_path ? test.origin : fs::path(test.name), wanted)) marks[i] = found = true;
  }
  return found;
}

void choose_tests(Package& package, const std::vector<std::string>& paths) {
  std::vector<bool> marks(package.tests.size());
  const auto own =
      std::ranges::count_if(paths, [&](auto& path) { return mark_own_tests(package, path, marks); });
  std::vector<Case> chosen;
  if (own == std::ssize(paths)) {
    std::vector<std::optional<std::size_t>> numbers(marks.size());
    for (std::size_t i = 0; i < marks.size(); ++i) {
      if (!marks[i]) continue;
      numbers[i] = chosen.size();
      chosen.push_back(package.tests[i]);
    }
    prune(package.root, numbers);
  } else {
    // Tests from elsewhere belong to no group, so all are simply added up.
    package.root = {};
    for (const TestFile& file : find_test_files(paths)) {
      package.root.members.push_back({.name = file.name, .test = chosen.size()});
      Case& test = chosen.emplace_back(package.loose_test);
      test.name = file.name;
      test.origin = fs::absolute(file.path);
    }
  }
  package.tests = std::move(chosen);
}

}  // namespace

std::unique_ptr<Task> open_package(const fs::path& path, const TaskOptions& options,
                                   const Toolchain& toolchain, int jobs) {
  kit::Settings(options.settings).reject_unknown();
  const std::shared_ptr<Package> package = read_package(path, toolchain);
  const std::optional<double> stated =
      options.cpu_seconds ? options.cpu_seconds : package->limits.cpu_seconds;
  if (!stated) attach_files(*package, jobs);  // the limit comes from all tests, whichever are chosen
  const kit::Limits limits = {stated ? *stated : derive_time_limit(package, jobs),
                              options.memory_mib.value_or(package->limits.memory_mib)};
  if (!options.tests.empty()) choose_tests(*package, options.tests);
  attach_files(*package, jobs);
  return make_package_task(package, limits);
}

std::vector<Finding> validate_package(const fs::path& path, const std::vector<std::string>& paths,
                                      const Toolchain& toolchain, int jobs) {
  const std::shared_ptr<Package> package = read_package(path, toolchain);
  if (!paths.empty()) choose_tests(*package, paths);
  attach_files(*package, jobs);
  return run_input_validators(*package, jobs);
}

}  // namespace judge

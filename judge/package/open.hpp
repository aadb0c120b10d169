#pragma once

#include <memory>

#include "judge/match/task.hpp"
#include "judge/report/findings.hpp"
#include "judge/toolchain/toolchain.hpp"

namespace judge {

// A Kattis package or a testlib folder, as a folder or a zip. The toolchain must outlive the task.
// If the time limit has to be derived, that takes up to `jobs` threads. Throws InputError.
std::unique_ptr<Task> open_package(const fs::path& path, const TaskOptions& options,
                                   const Toolchain& toolchain, int jobs);

// Runs the package's input validators on the tests that `paths` choose, or on all. Throws InputError.
std::vector<Finding> validate_package(const fs::path& path, const std::vector<std::string>& paths,
                                      const Toolchain& toolchain, int jobs);

}  // namespace judge

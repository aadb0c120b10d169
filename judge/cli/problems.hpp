// From the PROBLEM operand to a problem. Both throw InputError, with a suggestion for a typo.
#pragma once

#include <memory>

#include "judge/cli/command.hpp"
#include "judge/match/builtin.hpp"
#include "judge/toolchain/toolchain.hpp"

namespace judge {

// The seed of the public practice set.
inline constexpr std::string_view practice_seed = "practice";

std::vector<std::string> builtin_names();

// A built-in problem's name wins over a folder's; ./NAME means the folder.
bool names_package(const Arguments& arguments);

// For commands that only built-in problems have.
BuiltinProblem open_builtin(const Arguments& arguments);

// A built-in problem or a package. The toolchain must outlive the task.
std::unique_ptr<Task> open_task(const Arguments& arguments, const Toolchain& toolchain);

// Whether the tests come from a seed, as opposed to files or a package.
bool generates_tests(const Arguments& arguments);

// The SUBMISSION operand, in the language of --lang or of its ending.
Source read_submission(const Arguments& arguments, const Toolchain& toolchain);

}  // namespace judge

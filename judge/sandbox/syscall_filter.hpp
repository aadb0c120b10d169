#pragma once

#include <cstdint>
#include <string>

#include "judge/sandbox/sandbox.hpp"

namespace judge {

// The role's seccomp allow-list as BPF, with wire::pid_placeholder for the program's own pid.
const std::string& syscall_filter(Role role);

// The secret that lets the launcher's execve() through a contestant's filter.
std::uint64_t exec_token();

}  // namespace judge

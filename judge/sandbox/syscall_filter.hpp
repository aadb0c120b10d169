#pragma once

#include <cstdint>
#include <string>

#include "judge/sandbox/sandbox.hpp"

namespace judge {

// The role's seccomp allow-list as BPF, with wire::pid_placeholder for the program's own pid.
const std::string& syscall_filter(Role role);

// A second filter, for a tapped tool. It holds up each read and write that the tap would not see,
// and tells the launcher.
const std::string& tap_guard();

// The secret that lets the launcher's execve() through a contestant's filter.
std::uint64_t exec_token();

}  // namespace judge

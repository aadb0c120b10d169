#pragma once

#include <sys/types.h>

#include "judge/sandbox/box.hpp"

namespace judge {

// What a process and its descendants are doing now. `input` is the inode of their input pipe.
Activity activity_of(pid_t process, ino_t input);

// The CPU time that they have used.
double cpu_seconds_of(pid_t process);

// Whether a thread of the judge is asleep in the kernel, as opposed to waiting for a CPU.
bool is_blocked(pid_t thread);

}  // namespace judge

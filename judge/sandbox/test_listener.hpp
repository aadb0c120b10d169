// For tests of the tap, whose guard needs the one seccomp listener that a process may have.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <future>

#include "judge/base/descriptor.hpp"

namespace judge {

// Takes it for the calling thread and what that starts. Empty if a container's manager has it.
inline Descriptor take_seccomp_listener() {
  sock_filter allow_all = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const sock_fprog program{1, &allow_all};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return Descriptor(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program));
}

inline bool seccomp_listener_is_free() {
  return static_cast<bool>(std::async(std::launch::async, take_seccomp_listener).get());
}

}  // namespace judge

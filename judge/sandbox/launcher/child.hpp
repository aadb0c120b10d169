#pragma once

#include <linux/filter.h>

#include <stdexcept>
#include <vector>

#include "judge/sandbox/wire.hpp"

namespace judge::launcher {

// What every program of this launcher is put under.
struct Policy {
  wire::Setup setup;
  std::vector<sock_filter> guard;
  std::vector<sock_filter> filter;  // empty without a sandbox
  Descriptor landlock_ruleset;
};

struct Child {
  pid_t pid = 0;
  Descriptor pidfd;
  Descriptor log;
  Descriptor alarm;  // readable while the tap's guard holds up a call
};

class ExecFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Returns once the program has been executed, as the leader of a new process group.
Child start_child(const Policy& policy, wire::Message<wire::Request> request);

}  // namespace judge::launcher

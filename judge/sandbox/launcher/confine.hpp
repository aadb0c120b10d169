// The layers that the launcher sets up once, for all the programs it starts.
#pragma once

#include <string>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace judge::launcher {

struct Grant {
  std::string path;
  bool writable = false;
};

// Moves this process into a read-only root that holds only the grants, each at its own path.
// `with_proc` adds /proc, which is safe only under Landlock. Without it, /proc holds only a link
// to `executable`, by which runtimes find their files.
void enter_private_root(const std::vector<Grant>& grants, bool with_proc, const std::string& executable);

// A Landlock ruleset that allows the grants and no other file.
Descriptor make_landlock_ruleset(const std::vector<Grant>& grants);

// For good: not even root gets them back by exec.
void drop_capabilities();

}  // namespace judge::launcher

#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace judge {

// Starts the embedded launcher with `control` as its socket. The caller reaps it.
pid_t spawn_launcher(const std::vector<std::string>& arguments, int control);

}  // namespace judge

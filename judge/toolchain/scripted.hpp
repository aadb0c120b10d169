// Programs that come with a `build` script, a `run` script or both, as the ICPC package format allows.
#pragma once

#include <vector>

#include "judge/toolchain/toolchain.hpp"

namespace judge {

bool has_scripts(const std::vector<SourceFile>& files);

// After a failure, the log goes on from "the program ...".
Build build_by_script(const Toolchain& toolchain, const std::vector<SourceFile>& files, double cpu_seconds);

}  // namespace judge

#include "judge/toolchain/program.hpp"

#include "judge/toolchain/installation.hpp"

namespace judge {

Launch Program::launch(double cpu_seconds, long memory_mib) const {
  const Placeholders limits = {{"memory_mib", {std::to_string(memory_mib)}}};
  return {.command = expand(launch_.command, limits),
          .directory = launch_.directory,
          .environment = expand(launch_.environment, limits),
          .cpu_seconds = cpu_seconds,
          .memory_kib = memory_mib << 10};
}

}  // namespace judge

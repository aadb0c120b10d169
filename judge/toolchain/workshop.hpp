#pragma once

#include <string>
#include <vector>

#include "judge/sandbox/sandbox.hpp"
#include "judge/toolchain/installation.hpp"

namespace judge {

// A language's tools, confined to one folder that they may write.
class Workshop {
 public:
  Workshop(const Language& language, const Installation& installation, const fs::path& folder,
           const std::vector<std::string>& also_readable, bool confined);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  // The language's compile command on `sources`, with `extra` words at its end.
  BoxReport compile(const std::vector<std::string>& sources, const std::vector<std::string>& extra = {});
  // Throws if the tool failed for want of disk space, which is no fault of the source's.
  BoxReport run(std::vector<std::string> command);

 private:
  const Language& language_;
  const Installation& installation_;
  fs::path folder_;
  fs::path scratch_;
  Sandbox sandbox_;
};

void limit_as_compiler(Launch& launch, double cpu_seconds, long memory_mib);
// A confined tool cannot change modes. Follows no link.
void mark_executable(const fs::path& file);

// The language's variables, with {memory_mib} left for the caller.
std::vector<std::string> language_environment(const Language& language, const Installation& installation);

}  // namespace judge

#pragma once

#include <string>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// The judge's end of one launcher process, which runs one program at a time.
class Launcher {
 public:
  Launcher(const Confinement& confinement, bool private_root, bool landlock);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  // After a failure of either, the launcher is of no further use.
  pid_t start(const Launch& launch);
  BoxReport wait();

  int socket() const { return socket_.get(); }

 private:
  Descriptor socket_;
  pid_t pid_ = 0;
};

}  // namespace judge

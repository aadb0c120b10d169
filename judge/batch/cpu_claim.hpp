#pragma once

#include <sched.h>

#include "judge/base/descriptor.hpp"

namespace judge {

int available_cpus();

// Pins the calling thread, and so the boxes that it starts, to one CPU while this lives. A round
// trip on one CPU takes half the time of one across two.
//
// Judges spread out by claiming names in the abstract socket namespace, which needs no files, is
// shared between users, and frees a name when its holder dies. Nothing listens on them.
class CpuClaim {
 public:
  CpuClaim();
  CpuClaim(const CpuClaim&) = delete;
  CpuClaim& operator=(const CpuClaim&) = delete;
  ~CpuClaim();

 private:
  cpu_set_t allowed_;
  Descriptor name_;
};

}  // namespace judge

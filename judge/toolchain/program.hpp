#pragma once

#include <memory>
#include <utility>

#include "judge/sandbox/sandbox.hpp"

namespace judge {

// A built program. Its files stay in the cache for as long as this lives.
class Program {
 public:
  Program(Launch launch, Confinement confinement, std::shared_ptr<void> keep_files)
      : keep_files_(std::move(keep_files)),
        launch_(std::move(launch)),
        confinement_(std::move(confinement)),
        sandbox_(confinement_) {}

  // Its command, folder and environment under these limits; the caller adds the descriptors.
  Launch launch(double cpu_seconds, long memory_mib) const;
  // Starts it as a contestant.
  Box start(const Launch& launch) const { return sandbox_.start(launch); }
  // What it needs to run, as the basis of a sandbox in another role.
  const Confinement& confinement() const { return confinement_; }

 private:
  std::shared_ptr<void> keep_files_;
  Launch launch_;
  Confinement confinement_;
  mutable Sandbox sandbox_;
};

}  // namespace judge

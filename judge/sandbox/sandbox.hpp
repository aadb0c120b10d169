// Starts, confines, measures and stops programs, without privileges. docs/sandbox.md is the promise.
//
// The judge is large and has threads, which is the wrong parent for a contestant: peak memory
// would start from the judge's size, and the parent-death signal would follow a thread. So a
// tiny static launcher (launcher/) stands between them. It builds the private root and the
// Landlock rules once, then forks one program after another, and kills the program when a limit
// is passed or the judge is gone. A Sandbox keeps its idle launchers for the next box.
#pragma once

#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/sandbox/box.hpp"

namespace judge {

enum class Role {
  contestant,   // one process, which can write no file
  tool,         // a compiler or a jury's program: may start processes and write to `writable`
  tapped_tool,  // a tool under a Tap
};

struct Confinement {
  Role role = Role::contestant;
  // Absolute paths of files or folders, which keep their places inside. Missing ones are left out.
  // The system's libraries are always readable, and for a tool so are its programs and headers.
  std::vector<std::string> readable;
  std::vector<std::string> writable;
  bool enabled = true;     // false under --no-sandbox, which keeps only the limits
  std::string executable;  // what /proc/self/exe names where there can be no real /proc
};

class Sandbox {
 public:
  explicit Sandbox(Confinement confinement);
  ~Sandbox();

  // Thread-safe. The box must not outlive the sandbox. Throws InputError if this machine cannot
  // confine files, and CannotExecute if the command cannot be run.
  Box start(const Launch& launch);

 private:
  std::unique_ptr<Launcher> take_idle();

  Confinement confinement_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Launcher>> idle_;
};

class CannotExecute : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What this machine offers. A layer's fault is empty if it works.
struct Layers {
  int landlock_version = 0;
  std::string landlock_fault;
  std::string private_root_fault;
  std::string seccomp_fault;
};

const Layers& available_layers();
// Throws InputError, with the reason and the way out, unless programs can be confined.
void require_confinement();

}  // namespace judge

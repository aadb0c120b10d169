#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/sandbox/ending.hpp"

namespace judge {

class Launcher;

struct Launch {
  std::vector<std::string> command;  // begins with an absolute path; no shell is involved
  std::string directory = "/";
  std::vector<std::string> environment;  // all of it
  int input = -1;                        // a descriptor, or -1 for /dev/null
  int output = -1;                       // a descriptor, or -1 for the log, where stderr goes
  int tap = -1;                          // set by Tap::attach()
  // The box is stopped past any of these. CPU time and memory count every thread and process.
  double cpu_seconds = 10;
  long memory_kib = 2 << 20;
  double wall_seconds = 1e9;
};

struct BoxReport : Ending {
  std::string log;  // the start and the end of its stderr
};

enum class Activity {
  running,  // or ready to run, or ended
  reading,  // blocked on its empty input
  sleeping,
};

// One running program, on the CPUs of the thread that started it. It dies with this object.
class Box {
 public:
  using Release = std::function<void(std::unique_ptr<Launcher>)>;

  // Sandbox::start() is the way to make one.
  Box(std::unique_ptr<Launcher> launcher, Release release, const Launch& launch);
  Box(const Box&) = delete;
  Box& operator=(const Box&) = delete;
  ~Box();

  // These three may be called from any thread, also during wait().
  void stop() const;
  Activity activity() const;
  double cpu_seconds() const;  // of its living processes, so far

  // Readable once the program has ended, so that wait() will not block.
  int ended_descriptor() const;
  // Throws Interrupted after Ctrl-C.
  const BoxReport& wait();

 private:
  std::unique_ptr<Launcher> launcher_;
  Release release_;
  pid_t pid_ = 0;
  ino_t input_inode_ = 0;
  std::optional<BoxReport> report_;
};

// "was killed by SIGSEGV (Segmentation fault)", "exited with status 1", "ran out of CPU time".
std::string describe(const Ending& ending);

}  // namespace judge

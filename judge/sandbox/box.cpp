#include "judge/sandbox/box.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <csignal>
#include <cstring>

#include "judge/base/interrupt.hpp"
#include "judge/sandbox/activity.hpp"
#include "judge/sandbox/launcher.hpp"

namespace judge {

Box::Box(std::unique_ptr<Launcher> launcher, Release release, const Launch& launch)
    : launcher_(std::move(launcher)), release_(std::move(release)), pid_(launcher_->start(launch)) {
  struct stat input {};
  if (fstat(launch.input, &input) == 0) input_inode_ = input.st_ino;
}

// A launcher whose program has not been waited for is closed, which kills the program.
Box::~Box() {
  if (report_) release_(std::move(launcher_));
}

void Box::stop() const { kill(pid_, SIGKILL); }

Activity Box::activity() const { return activity_of(pid_, input_inode_); }

double Box::cpu_seconds() const { return cpu_seconds_of(pid_); }

int Box::ended_descriptor() const { return launcher_->socket(); }

const BoxReport& Box::wait() {
  if (!report_) report_ = launcher_->wait();
  throw_if_interrupted();
  return *report_;
}

std::string describe(const Ending& ending) {
  switch (ending.stopped_at) {
    case Ending::Limit::cpu:
      return "ran out of CPU time";
    case Ending::Limit::wall:
      return "ran out of time";
    case Ending::Limit::memory:
      return "ran out of memory";
    case Ending::Limit::threads:
      return fmt::format("started more than {} threads", max_threads);
    case Ending::Limit::tap:
      return "went around its tap";
    case Ending::Limit::none:
      break;
  }
  if (ending.signal == 0) return fmt::format("exited with status {}", ending.exit_code);
  const char* name = sigabbrev_np(ending.signal);
  if (name == nullptr) return fmt::format("was killed by signal {}", ending.signal);
  return fmt::format("was killed by SIG{} ({})", name, sigdescr_np(ending.signal));
}

}  // namespace judge

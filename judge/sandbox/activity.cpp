#include "judge/sandbox/activity.hpp"

#include <sys/syscall.h>

#include <cstdio>
#include <ctime>
#include <set>

#include "judge/sandbox/procfs.hpp"

namespace judge {
namespace {

enum class ThreadState { gone, runnable, reading_input, napping, other_wait };

const Procfs& procfs() {
  static const Procfs instance;
  return instance;
}

ThreadState state_of(const std::string& thread, ino_t input) {
  const char state = procfs().stat_fields(thread).front();
  if (state == 'R') return ThreadState::runnable;
  if (state == 'Z' || state == 'X') return ThreadState::gone;

  const std::string text = procfs().read(thread + "/syscall");
  if (text.starts_with("running")) return ThreadState::runnable;
  long call = -1;
  std::array<unsigned long, 5> argument{};
  std::sscanf(text.c_str(), "%ld%lx%lx%lx%lx%lx", &call, argument.data(), &argument[1], &argument[2],
              &argument[3], &argument[4]);
  const auto reading_if = [](bool reading) {
    return reading ? ThreadState::reading_input : ThreadState::other_wait;
  };
  switch (call) {
    case SYS_read:
    case SYS_readv:
      // The kernel reads only the lower half of the argument.
      return reading_if(procfs().inode(thread + "/fd/" + std::to_string(argument[0] & 0xffff'ffff)) == input);
      // With no time-out, only its input can wake a program that waits on descriptors.
#ifdef SYS_poll
    case SYS_poll:
      return reading_if(argument[1] > 0 && static_cast<int>(argument[2]) < 0);
    case SYS_select:
#endif
    case SYS_pselect6:
      return reading_if(argument[0] > 0 && argument[4] == 0);
    case SYS_ppoll:
      return reading_if(argument[1] > 0 && argument[2] == 0);
    case SYS_nanosleep:
    case SYS_clock_nanosleep:
      return ThreadState::napping;
    default:
      return ThreadState::other_wait;
  }
}

std::vector<std::string> family_of(pid_t process) {
  std::vector<std::string> processes = procfs().descendants(std::to_string(process), max_threads);
  processes.push_back(std::to_string(process));
  return processes;
}

}  // namespace

Activity activity_of(pid_t process, ino_t input) {
  const std::string pid = std::to_string(process);
  if (procfs().stat_fields(pid).front() == 'R') return Activity::running;  // the usual case, in one read

  std::set<ThreadState> states;
  for (const std::string& member : family_of(process)) {
    for (const std::string& thread : procfs().threads(member)) states.insert(state_of(thread, input));
  }
  states.erase(ThreadState::gone);
  if (states.empty() || states.contains(ThreadState::runnable)) return Activity::running;
  // Beside a reader, a runtime's parked threads mean nothing, but one that sleeps may yet answer.
  const bool reading = states.contains(ThreadState::reading_input) && !states.contains(ThreadState::napping);
  return reading ? Activity::reading : Activity::sleeping;
}

double cpu_seconds_of(pid_t process) {
  double seconds = 0;
  for (const std::string& member : family_of(process)) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(std::stoi(member), &clock) == 0) clock_gettime(clock, &used);
    seconds += static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
  }
  return seconds;
}

bool is_blocked(pid_t thread) {
  return procfs().stat_fields("self/task/" + std::to_string(thread)).front() == 'S';
}

}  // namespace judge

#include "judge/sandbox/launcher/child.hpp"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include "judge/sandbox/tap/log.hpp"

namespace judge::launcher {
namespace {

// The child shares the launcher's memory until it executes, and reports a failure through this.
struct Plan {
  const Policy& policy;
  const wire::Request& request;
  std::vector<sock_filter> guard = policy.guard;
  std::vector<sock_filter> filter = policy.filter;
  pid_t launcher = getpid();
  std::array<int, 3> streams{};
  int tap = -1;
  long alarm = -1;
  const char* directory = nullptr;
  std::vector<const char*> command;
  std::vector<const char*> environment;
  const char* failed_step = nullptr;
  int error = 0;
};

// Without SPEC_ALLOW, kernels before 5.16 slow the program with speculation barriers.
long install(std::vector<sock_filter>& filter, unsigned flags) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW | flags, &program);
}

// Until here the child shares the launcher's descriptors too, so the launcher gets the guard's alarm.
// The kernel refuses one where a container's manager already listens; the monitor then stops the program.
bool guard_tap(Plan& plan) {
  if (plan.guard.empty()) return true;
  plan.alarm = install(plan.guard, SECCOMP_FILTER_FLAG_NEW_LISTENER);
  return close_range(~0U, ~0U, CLOSE_RANGE_UNSHARE) == 0;
}

bool die_with_launcher(Plan& plan) {
  return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == plan.launcher;
}

// One signal then reaches all that it starts.
bool lead_process_group(Plan& /*plan*/) { return setpgid(0, 0) == 0; }

// Every other descriptor of the launcher closes on exec.
bool connect_streams(Plan& plan) {
  return dup2(plan.streams[0], 0) == 0 && dup2(plan.streams[1], 1) == 1 && dup2(plan.streams[2], 2) == 2 &&
         (plan.tap < 0 || dup2(plan.tap, tap::log_descriptor) == tap::log_descriptor);
}

bool enter_directory(Plan& plan) { return chdir(plan.directory) == 0; }

// Past the memory limit, so that a deep stack or a huge local array ends as MLE and not as a crash.
// It is also the size of each thread's stack, and Linux refuses a mapping larger than the machine.
rlim_t stack_bytes(long memory_kib) {
  struct sysinfo machine {};
  sysinfo(&machine);
  const rlim_t limit = static_cast<rlim_t>(memory_kib) << 10;
  return std::min<rlim_t>(std::max<rlim_t>(limit + (16 << 20), rlim_t{2} << 30),
                          machine.totalram * machine.mem_unit / 2);
}

bool set_resource_limits(Plan& plan) {
  const auto lower = [](auto resource, rlim_t value, bool may_raise = false) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    if (!may_raise) limit.rlim_max = limit.rlim_cur;
    return setrlimit(resource, &limit) == 0;
  };
  return lower(RLIMIT_STACK, stack_bytes(plan.request.memory_kib), true) &&  // contestants often raise it
         lower(RLIMIT_CPU,
               static_cast<rlim_t>(plan.request.cpu_seconds) + 2) &&  // behind the launcher's own watch
         lower(RLIMIT_CORE, 1) &&  // unlike 0, 1 also stops a dump that is piped to a program
         lower(RLIMIT_FSIZE, 256 << 20) &&
         lower(RLIMIT_NOFILE, plan.policy.setup.single_process ? 64 : 1024);  // bounds the memory in pipes
}

bool apply_landlock(Plan& plan) {
  const Descriptor& ruleset = plan.policy.landlock_ruleset;
  return !ruleset || syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

bool apply_seccomp(Plan& plan) {
  if (plan.filter.empty()) return true;
  const auto pid = static_cast<std::uint32_t>(getpid());
  for (sock_filter& instruction : plan.filter) {
    if (instruction.k == wire::pid_placeholder) instruction.k = pid;
  }
  return install(plan.filter, 0) == 0;
}

bool execute(Plan& plan) {
  // execve() ignores a fourth argument, but the filter sees it: only this call knows the token.
  return syscall(SYS_execve, plan.command[0], plan.command.data(), plan.environment.data(),
                 plan.policy.setup.exec_token) == 0;
}

struct Step {
  const char* name;
  bool (*take)(Plan&);
};

constexpr std::array<Step, 9> steps = {{
    {"guarding the tap", guard_tap},
    {"setting the parent-death signal", die_with_launcher},
    {"making a process group", lead_process_group},
    {"connecting the standard streams", connect_streams},
    {"entering the working directory", enter_directory},
    {"setting resource limits", set_resource_limits},
    {"applying Landlock", apply_landlock},
    {"applying the seccomp filter", apply_seccomp},
    {"exec", execute},
}};

int become_program(void* argument) {
  Plan& plan = *static_cast<Plan*>(argument);
  const auto* failed =
      std::find_if(steps.begin(), steps.end(), [&](const Step& step) { return !step.take(plan); });
  plan.error = errno;
  plan.failed_step = failed->name;
  _exit(127);
}

void unpack_strings(const std::string& body, Plan& plan) {
  plan.directory = body.c_str();
  for (std::size_t at = body.find('\0') + 1; at < body.size(); at = body.find('\0', at) + 1) {
    (plan.command.size() < plan.request.command_size ? plan.command : plan.environment).push_back(&body[at]);
  }
  plan.command.push_back(nullptr);
  plan.environment.push_back(nullptr);
}

}  // namespace

Child start_child(const Policy& policy, wire::Message<wire::Request> request) {
  Plan plan{policy, request.header};
  unpack_strings(request.body, plan);
  Pipe log;
  checked(fcntl(log.reader.get(), F_SETFL, O_NONBLOCK), "fcntl");
  if (!request.header.has_input) {
    request.descriptors.emplace(request.descriptors.begin(),
                                checked(open("/dev/null", O_RDONLY | O_CLOEXEC), "/dev/null"));
  }
  plan.streams = {request.descriptors.at(0).get(),
                  request.header.has_output ? request.descriptors.at(1).get() : log.writer.get(),
                  log.writer.get()};
  if (request.header.has_tap) plan.tap = request.descriptors.back().get();

  alignas(16) static std::array<char, 32 << 10> stack;
  int pidfd = -1;
  const int shared = CLONE_VM | (plan.guard.empty() ? 0 : CLONE_FILES);
  const pid_t pid = checked(clone(become_program, stack.data() + stack.size(),
                                  shared | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &plan, &pidfd),
                            "starting a process");
  Child child{pid, Descriptor(pidfd), std::move(log.reader), Descriptor(plan.alarm)};
  if (plan.failed_step == nullptr) return child;
  if (plan.error == ENOEXEC) {
    // The file's own fault: it ends as one that the dynamic loader refuses does, with status 127.
    write_all(log.writer.get(), "the file is no executable for this machine\n", "the log");
    return child;
  }

  waitpid(pid, nullptr, 0);
  if (plan.failed_step == steps.back().name) throw ExecFailed(std::generic_category().message(plan.error));
  throw std::system_error(plan.error, std::generic_category(), plan.failed_step);
}

}  // namespace judge::launcher

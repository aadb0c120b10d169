// The launcher: see ../sandbox.hpp for why it exists and ../wire.hpp for what it is told.
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <span>

#include "judge/sandbox/launcher/child.hpp"
#include "judge/sandbox/launcher/confine.hpp"
#include "judge/sandbox/launcher/monitor.hpp"

namespace judge::launcher {
namespace {

// Nothing of the judge's, or of whatever started the judge, may reach a program.
void shed_inheritance() {
  checked(close_range(3, ~0U, 0), "close_range");
  // A signal to the judge's process group must leave the launcher to clean up. A new session would
  // do too, but it is also a scheduling group, which slows each switch between referee and program.
  checked(setpgid(0, 0), "setpgid");
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  umask(022);
  prctl(PR_SET_NAME, "judge-launcher");
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "becoming a subreaper");
}

std::vector<sock_filter> instructions_in(std::string_view bytes) {
  std::vector<sock_filter> instructions(bytes.size() / sizeof(sock_filter));
  std::memcpy(instructions.data(), bytes.data(), bytes.size());
  return instructions;
}

Policy set_up(const wire::Message<wire::Setup>& setup, std::span<char*> arguments) {
  std::vector<Grant> grants;
  for (const char* argument : arguments.subspan(1)) grants.push_back({argument + 1, argument[0] == 'w'});

  const std::string_view filters = setup.body;
  Policy policy{setup.header, instructions_in(filters.substr(0, setup.header.guard_bytes)),
                instructions_in(filters.substr(setup.header.guard_bytes))};
  // With huge pages one touched byte counts as 2 MiB, and only when the kernel has such a page free.
  if (policy.setup.single_process) checked(prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0), "turning off huge pages");
  if (policy.setup.landlock) policy.landlock_ruleset = make_landlock_ruleset(grants);
  if (policy.setup.private_root) enter_private_root(grants, policy.setup.landlock, arguments.front() + 1);
  if (!policy.filter.empty()) drop_capabilities();
  return policy;
}

void reap_group(pid_t leader) {
  if (leader == 0) return;
  waitpid(leader, nullptr, 0);
  while (waitpid(-leader, nullptr, 0) > 0) {
  }
}

void serve(const Policy& policy, const Procfs& procfs) {
  pid_t unreaped = 0;
  while (auto request = wire::receive<wire::Request>(wire::control)) {
    reap_group(std::exchange(unreaped, 0));
    checked(sched_setaffinity(0, sizeof(cpu_set_t), &request->header.cpus), "choosing CPUs");
    Monitor monitor(procfs, request->header, policy.setup.single_process);
    const Child child = start_child(policy, std::move(*request));
    unreaped = child.pid;
    wire::send(wire::control, wire::Started{child.pid}, "");
    const Ending ending = monitor.watch(child);
    wire::send(wire::control, ending, monitor.log());
  }
  reap_group(unreaped);
}

// The failure is the answer to the request that the judge has sent or is about to send.
void report_failure(const std::exception& failure) {
  const bool exec_failed = dynamic_cast<const ExecFailed*>(&failure) != nullptr;
  wire::send(wire::control, wire::Started{0, exec_failed}, failure.what());
  while (wire::receive<wire::Request>(wire::control)) {
  }
}

void run(std::span<char*> arguments) {
  const auto setup = wire::receive<wire::Setup>(wire::control);
  if (!setup) return;
  try {
    shed_inheritance();
    const Procfs procfs;
    serve(set_up(*setup, arguments), procfs);
  } catch (const std::exception& failure) {
    report_failure(failure);
  }
}

}  // namespace
}  // namespace judge::launcher

int main(int argc, char** argv) try { judge::launcher::run({argv + 1, argv + argc}); } catch (...) {
  return 1;  // the judge is gone
}

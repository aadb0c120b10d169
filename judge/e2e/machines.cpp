#include "judge/e2e/machines.hpp"

#include <grp.h>
#include <seccomp.h>
#include <sys/resource.h>
#include <unistd.h>

#include "judge/sandbox/test_listener.hpp"

namespace judge::e2e {
namespace {

constexpr uid_t nobody = 65534;

void refuse_call(const char* call, int error) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(error), seccomp_syscall_resolve_name(call), 0);
  if (seccomp_load(filter) != 0) _exit(126);
}

}  // namespace

void MachineTest::become(const std::string& machine) {
  const bool leaves_root = machine == "ordinary_user" && geteuid() == 0;
  if (leaves_root) {
    // The build folder may be closed to others.
    program_ = path("judge");
    fs::copy_file(program(), program_);
    environment["XDG_CACHE_HOME"] = path("cache");
    environment["PATH"] = "/usr/bin:/bin";
    ASSERT_EQ(execute({"chown", "-R", std::to_string(nobody), path("..")}).status, 0);
  }
  before_exec = [=] {
    if (leaves_root && (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0)) _exit(126);
    if (machine == "no_namespaces" || machine == "neither") refuse_call("unshare", EPERM);
    if (machine == "no_landlock" || machine == "neither") refuse_call("landlock_create_ruleset", ENOSYS);
    constexpr rlimit few{64, 64};
    if (machine == "few_descriptors" && setrlimit(RLIMIT_NOFILE, &few) != 0) _exit(126);
    // As in some containers. The copy of the descriptor outlives exec.
    if (machine == "supervised") fcntl(take_seccomp_listener().get(), F_DUPFD, 0);
  };
}

Finished MachineTest::judge_there(Words words) const {
  words.insert(words.begin(), program_);
  return execute(words);
}

bool MachineTest::has_layer(const std::string& layer) const {
  // With nothing in PATH the doctor has no language to try.
  return execute({"env", "PATH=", program_, "doctor"}).out.find("ok       " + layer) != std::string::npos;
}

}  // namespace judge::e2e

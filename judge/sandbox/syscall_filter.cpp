// Whatever is not listed fails with ENOSYS, which runtimes take as an old kernel. So a stray
// system("pause") fails harmlessly instead of costing a contestant the test.
#include "judge/sandbox/syscall_filter.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <memory>
#include <random>

#include "judge/base/files.hpp"
#include "judge/sandbox/tap/log.hpp"
#include "judge/sandbox/wire.hpp"

namespace judge {
namespace {

class FilterBuilder {
 public:
  using Calls = std::initializer_list<const char*>;

  // The kernel runs a new filter for every call number, which a tree of comparisons makes quick.
  FilterBuilder() {
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2), "seccomp_attr_set");
  }

  // libseccomp skips a call that this architecture lacks.
  void allow(Calls calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, calls, conditions);
  }
  void allow_values(const char* call, unsigned argument, std::initializer_list<scmp_datum_t> values) {
    for (const scmp_datum_t value : values) allow({call}, {{argument, SCMP_CMP_EQ, value}});
  }
  void pretend(Calls calls) { add(SCMP_ACT_ERRNO(0), calls, {}); }
  void kill_at(Calls calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_KILL_PROCESS, calls, conditions);
  }

  std::string compile() const {
    const Descriptor file(checked(memfd_create("filter", MFD_CLOEXEC), "memfd_create"));
    require(seccomp_export_bpf(context_.get(), file.get()), "seccomp_export_bpf");
    return read_file("/proc/self/fd/" + std::to_string(file.get()));
  }

 private:
  static void require(int result, const char* action) {
    if (result < 0) throw std::system_error(-result, std::generic_category(), action);
  }
  void add(std::uint32_t action, Calls calls, std::initializer_list<scmp_arg_cmp> conditions) {
    for (const char* call : calls) {
      require(seccomp_rule_add_array(context_.get(), action, seccomp_syscall_resolve_name(call),
                                     static_cast<unsigned>(conditions.size()), conditions.begin()),
              call);
    }
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release};
};

constexpr scmp_arg_cmp equal(unsigned argument, scmp_datum_t value) { return {argument, SCMP_CMP_EQ, value}; }
constexpr scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

constexpr scmp_datum_t namespace_flags =
    CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;

void allow_descriptors(FilterBuilder& filter) {
  filter.allow({"pread64", "lseek", "close", "dup", "dup2", "dup3"});
  // Event loops, which Go has in every program.
  filter.allow({"poll", "ppoll", "select", "pselect6", "epoll_create1", "epoll_ctl", "epoll_wait",
                "epoll_pwait", "eventfd2", "pipe", "pipe2"});
  // No locks, leases, signal owners or pipe sizes.
  filter.allow_values("fcntl", 1, {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL});
  // isatty() and its like. Other requests can change a file's attributes.
  filter.allow_values("ioctl", 1, {TCGETS, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
}

// Landlock and the private root decide which files.
void allow_reading_files(FilterBuilder& filter) {
  filter.allow({"stat", "lstat", "fstat", "newfstatat", "statx", "access", "faccessat", "faccessat2",
                "readlink", "readlinkat", "getdents64", "getcwd", "chdir", "fchdir"});
  // Before Landlock 3, O_TRUNC empties even a file that is opened only for reading.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    filter.allow({call}, {masked(flags, O_TRUNC, 0)});
    filter.allow({call}, {masked(flags, O_ACCMODE, O_WRONLY)});
    filter.allow({call}, {masked(flags, O_ACCMODE, O_RDWR)});
  }
}

void allow_memory(FilterBuilder& filter) {
  filter.allow({"brk", "munmap", "mremap", "mprotect"});
  // Shared anonymous pages stay allocated once unmapped, out of the resident count.
  filter.allow({"mmap"}, {masked(3, MAP_SHARED, 0)});
  filter.allow({"mmap"}, {masked(3, MAP_ANONYMOUS, 0)});
  // So do pages that the later kinds of advice push to swap.
  filter.allow({"madvise"}, {{2, SCMP_CMP_LT, MADV_COLD}});
}

void allow_own_process(FilterBuilder& filter) {
  filter.allow({"exit", "exit_group", "arch_prctl", "set_tid_address", "set_robust_list", "rseq", "futex",
                "membarrier", "sched_yield", "restart_syscall"});
  filter.allow({"getpid", "gettid", "getppid", "getuid", "geteuid", "getgid", "getegid", "getrusage",
                "getrlimit", "times", "uname", "sysinfo", "getcpu", "getrandom"});
  filter.allow({"clock_gettime", "clock_getres", "gettimeofday", "time", "nanosleep", "clock_nanosleep",
                "pause", "alarm", "setitimer"});
  filter.allow(
      {"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend", "rt_sigtimedwait", "sigaltstack"});
  // raise() and abort().
  filter.allow({"kill", "tgkill"}, {equal(0, wire::pid_placeholder)});
  // It may learn its CPU, by the id of any of its threads, but not leave it.
  filter.allow({"sched_getaffinity"});
  // Not the parent-death signal, nor the flag that would hide it from the judge.
  filter.allow_values("prctl", 0, {PR_SET_NAME, PR_GET_NAME});
  // Its own limits only, and never that on core dumps.
  filter.allow({"prlimit64"}, {equal(0, 0), equal(2, 0)});
  for (const scmp_datum_t resource : {RLIMIT_STACK, RLIMIT_NOFILE, RLIMIT_AS, RLIMIT_DATA}) {
    filter.allow({"prlimit64"}, {equal(0, 0), equal(1, resource)});
  }
}

void allow_contestant(FilterBuilder& filter) {
  filter.allow({"read", "write", "readv", "writev"});
  // Threads. clone3() keeps its flags where a filter cannot see them; libc falls back to clone().
  filter.allow({"clone"}, {masked(0, CLONE_THREAD | namespace_flags, CLONE_THREAD)});
  filter.allow({"execve"}, {equal(3, exec_token())});
}

void allow_any_tool(FilterBuilder& filter) {
  filter.allow({"execve", "wait4", "waitid", "getpgrp", "close_range"});
  // Rust hears of a failed exec through a socket pair. Without connect() or sendto() it reaches nothing.
  filter.allow({"socketpair", "recvfrom"});
  // Landlock and the private root decide where.
  filter.allow({"creat",  "pwrite64", "ftruncate", "fallocate",      "fsync",     "fdatasync",
                "msync",  "mkdir",    "mkdirat",   "rmdir",          "unlink",    "unlinkat",
                "rename", "renameat", "renameat2", "symlink",        "symlinkat", "umask",
                "flock",  "statfs",   "fstatfs",   "copy_file_range"});
  // Linkers insist on these, and Landlock cannot limit them to the tool's own files.
  filter.pretend({"chmod", "fchmod", "fchmodat", "utimensat"});
}

void allow_tool(FilterBuilder& filter) {
  allow_any_tool(filter);
  filter.allow({"read", "write", "readv", "writev", "sendfile"});
  // Processes, which cannot leave the group that dies with the box.
  filter.allow({"clone"}, {masked(0, CLONE_PARENT | namespace_flags, 0)});
  filter.allow({"fork", "vfork"});
}

// What the tap would not see ends the program. An error would let it go on, and behave differently.
void allow_tapped_tool(FilterBuilder& filter) {
  allow_any_tool(filter);
  constexpr scmp_arg_cmp unmarked{0, SCMP_CMP_LT, tap::mark};
  filter.allow({"read", "write"}, {{0, SCMP_CMP_GE, tap::mark}});
  filter.kill_at({"write"}, {unmarked});
  // glibc's dynamic loader reads this much of each library.
  constexpr scmp_datum_t library_header_bytes = 832;
  filter.allow({"read"}, {unmarked, equal(2, library_header_bytes)});
  filter.kill_at({"read"}, {unmarked, {2, SCMP_CMP_NE, library_header_bytes}});
  filter.kill_at({"readv", "writev", "sendfile"});
  // The judge would not learn of a child's fate, and the tap is for one thread.
  filter.kill_at({"clone", "fork", "vfork"});
}

std::string build_filter(void (*allow_role)(FilterBuilder&)) {
  FilterBuilder filter;
  allow_descriptors(filter);
  allow_reading_files(filter);
  allow_memory(filter);
  allow_own_process(filter);
  allow_role(filter);
  return filter.compile();
}

}  // namespace

const std::string& syscall_filter(Role role) {
  if (role == Role::tool) {
    static const std::string for_tools = build_filter(allow_tool);
    return for_tools;
  }
  if (role == Role::tapped_tool) {
    static const std::string for_tapped_tools = build_filter(allow_tapped_tool);
    return for_tapped_tools;
  }
  static const std::string for_contestants = build_filter(allow_contestant);
  return for_contestants;
}

std::uint64_t exec_token() {
  static const std::uint64_t token = [] {
    std::random_device device;
    // The top bit of each half keeps it apart from the pid's placeholder.
    return std::uniform_int_distribution<std::uint64_t>()(device) | 0x8000'0000'8000'0000;
  }();
  return token;
}

}  // namespace judge

// Whatever is not listed fails with ENOSYS, which runtimes take as an old kernel. So a stray
// system("pause") fails harmlessly instead of costing a contestant the test.
#include "judge/sandbox/syscall_filter.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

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
  explicit FilterBuilder(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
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
  void report(Calls calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_NOTIFY, calls, conditions);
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

  std::unique_ptr<void, void (*)(void*)> context_;
};

constexpr scmp_arg_cmp equal(unsigned argument, scmp_datum_t value) { return {argument, SCMP_CMP_EQ, value}; }
constexpr scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

constexpr scmp_datum_t namespace_flags =
    CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;

void allow_descriptors(FilterBuilder& filter) {
  filter.allow({"read", "write", "readv", "writev", "pread64", "lseek", "close", "dup", "dup2", "dup3"});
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
  // Threads. clone3() keeps its flags where a filter cannot see them; libc falls back to clone().
  filter.allow({"clone"}, {masked(0, CLONE_THREAD | namespace_flags, CLONE_THREAD)});
  filter.allow({"execve"}, {equal(3, exec_token())});
}

void allow_tool(FilterBuilder& filter) {
  // Processes, which cannot leave the group that dies with the box.
  filter.allow({"clone"}, {masked(0, CLONE_PARENT | namespace_flags, 0)});
  filter.allow({"fork", "vfork", "execve", "wait4", "waitid", "getpgrp", "close_range"});
  // Rust hears of a failed exec through a socket pair. Without connect() or sendto() it reaches nothing.
  filter.allow({"socketpair", "recvfrom"});
  // Landlock and the private root decide where.
  filter.allow({"creat",  "pwrite64", "ftruncate", "fallocate", "fsync",          "fdatasync",
                "msync",  "mkdir",    "mkdirat",   "rmdir",     "unlink",         "unlinkat",
                "rename", "renameat", "renameat2", "symlink",   "symlinkat",      "umask",
                "flock",  "statfs",   "fstatfs",   "sendfile",  "copy_file_range"});
  // Named pipes, and no other kind of node.
  filter.allow({"mknodat"}, {masked(2, S_IFMT, S_IFIFO)});
  // Linkers insist on these, and Landlock cannot limit them to the tool's own files.
  filter.pretend({"chmod", "fchmod", "fchmodat", "utimensat"});
}

std::string build_filter(Role role) {
  FilterBuilder filter(SCMP_ACT_ERRNO(ENOSYS));
  allow_descriptors(filter);
  allow_reading_files(filter);
  allow_memory(filter);
  allow_own_process(filter);
  role == Role::contestant ? allow_contestant(filter) : allow_tool(filter);
  return filter.compile();
}

// Of the calls that a tool may make, these can move bytes through a pipe.
std::string build_tap_guard() {
  FilterBuilder filter(SCMP_ACT_ALLOW);
  constexpr scmp_arg_cmp unmarked{0, SCMP_CMP_LT, tap::mark};
  constexpr scmp_datum_t library_header_bytes = 832;  // what glibc's dynamic loader reads
  filter.report({"read"}, {unmarked, {2, SCMP_CMP_NE, library_header_bytes}});
  filter.report({"write"}, {unmarked});
  filter.report({"readv", "writev", "sendfile"});
  return filter.compile();
}

}  // namespace

const std::string& tap_guard() {
  static const std::string guard = build_tap_guard();
  return guard;
}

const std::string& syscall_filter(Role role) {
  if (role != Role::contestant) {
    static const std::string for_tools = build_filter(role);
    return for_tools;
  }
  static const std::string for_contestants = build_filter(role);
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

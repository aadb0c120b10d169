#include "judge/sandbox/launcher/monitor.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace judge::launcher {
namespace {

// Page faults fill a few GB a second, so a runaway allocation overshoots by some tens of MiB.
constexpr int tick_ms = 10;

long status_field(const std::string& status, std::string_view name) {
  const auto at = status.find(name);
  return at == std::string::npos ? 0 : std::strtol(&status[at + name.size()], nullptr, 10);
}

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

// A program that keeps its CPU busy with many threads must not starve its own monitor.
void run_on_any_cpu() {
  cpu_set_t all;
  std::memset(&all, 0xff, sizeof all);
  sched_setaffinity(0, sizeof all, &all);
}

}  // namespace

void ClippedLog::add(std::string_view text) {
  total_ += text.size();
  const std::string_view fits = text.substr(0, half - head_.size());
  head_ += fits;
  tail_ += text.substr(fits.size());
  if (tail_.size() > 4 * half) tail_.erase(0, tail_.size() - half);
}

std::string ClippedLog::text() const {
  if (total_ <= 2 * half) return head_ + tail_;
  return head_ + "\n[... " + std::to_string(total_ - 2 * half) + " bytes left out ...]\n" +
         tail_.substr(tail_.size() - half);
}

double Monitor::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

ssize_t Monitor::drain_log(const Child& child) {
  static std::array<char, 64 << 10> buffer;
  const ssize_t size = read(child.log.get(), buffer.data(), buffer.size());
  if (size > 0) log_.add({buffer.data(), static_cast<std::size_t>(size)});
  return size;
}

void Monitor::add_usage(const std::string& process, Usage& usage) const {
  std::array<long, 4> ticks{};  // user and system, its own and those of the children it has reaped
  std::sscanf(procfs_.stat_fields(process).c_str(), "%*s%*s%*s%*s%*s%*s%*s%*s%*s%*s%*s%ld%ld%ld%ld",
              ticks.data(), &ticks[1], &ticks[2], &ticks[3]);
  for (const long part : ticks) usage.cpu_ticks += part;

  std::string status = procfs_.read(process + "/status");
  usage.threads += status_field(status, "\nThreads:");
  if (status_field(status, "\nVmRSS:") == 0) {
    // A main thread that has exited shows no memory, though the others still hold it.
    for (const std::string& thread : procfs_.threads(process)) {
      status = procfs_.read(thread + "/status");
      if (status_field(status, "\nVmRSS:") > 0) break;
    }
  }
  // Page tables are not resident memory, but reading a vast mapping could fill the machine with them.
  usage.memory_kib += std::max(status_field(status, "\nVmRSS:"), status_field(status, "\nVmPTE:"));
}

Ending::Limit Monitor::broken_limit(pid_t pid) {
  // Orphans become the launcher's children, so its descendants are all that the program started.
  Usage usage;
  const std::vector<std::string> processes =
      single_process_ ? std::vector{std::to_string(pid)} : procfs_.descendants("self", max_threads);
  for (const std::string& process : processes) add_usage(process, usage);
  ending_.memory_kib = std::max(ending_.memory_kib, usage.memory_kib);
  ending_.cpu_seconds = static_cast<double>(usage.cpu_ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));

  if (usage.memory_kib > limits_.memory_kib) return Ending::Limit::memory;
  if (usage.threads > max_threads) return Ending::Limit::threads;
  if (ending_.cpu_seconds > limits_.cpu_seconds) return Ending::Limit::cpu;
  return elapsed() > limits_.wall_seconds ? Ending::Limit::wall : Ending::Limit::none;
}

void Monitor::collect(pid_t pid) {
  siginfo_t info{};
  rusage usage{};
  // Only the raw call reports usage without reaping.
  checked(syscall(SYS_waitid, P_PID, pid, &info, WEXITED | WNOWAIT, &usage), "waitid");
  (info.si_code == CLD_EXITED ? ending_.exit_code : ending_.signal) = info.si_status;
  ending_.cpu_seconds =
      std::max(ending_.cpu_seconds, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime));
  ending_.memory_kib = std::max(ending_.memory_kib, usage.ru_maxrss);
  ending_.wall_seconds = elapsed();
}

Ending Monitor::watch(const Child& child) {
  // Once the program has ended, only root may open this.
  const Descriptor traffic = procfs_.open_file(std::to_string(child.pid) + "/io");
  std::array<pollfd, 5> events = {{{child.alarm.get(), POLLIN},
                                   {child.pidfd.get(), POLLIN},
                                   {wire::control, POLLIN},
                                   {wire::interrupt, POLLIN},
                                   {child.log.get(), POLLIN}}};
  const pollfd& alarm = events.front();
  pollfd& log = events.back();
  if (limits_.has_tap && !child.alarm) ending_.stopped_at = Ending::Limit::tap;
  bool resting = false;
  bool pinned = true;
  for (double next_check = tick_ms / 1e3; ending_.stopped_at == Ending::Limit::none;) {
    log.revents = 0;
    poll(events.data(), events.size() - (resting ? 1 : 0), resting ? 1 : tick_ms);
    if ((alarm.revents & POLLIN) != 0) {
      ending_.stopped_at = Ending::Limit::tap;
      break;
    }
    if (std::any_of(&events[1], &log, [](const pollfd& event) { return event.revents != 0; })) break;

    // Waking the launcher for each small write would cost a talkative program CPU time.
    const ssize_t drained = log.revents != 0 ? drain_log(child) : -1;
    resting = drained > 0 && drained < 16 << 10;
    if (drained == 0) log.fd = -1;

    if (elapsed() < next_check) continue;
    if (std::exchange(pinned, false)) run_on_any_cpu();
    next_check = elapsed() + tick_ms / 1e3;
    ending_.stopped_at = broken_limit(child.pid);
  }
  kill(child.pid, SIGKILL);  // without a sandbox it may have left its group
  kill(-child.pid, SIGKILL);
  collect(child.pid);
  if (const std::string counts = Procfs::read(traffic); !counts.empty()) {
    ending_.written_bytes = status_field(counts, "\nwchar:");
  }
  drain_log(child);  // the buffer holds a whole pipe
  return ending_;
}

}  // namespace judge::launcher

#include "judge/batch/cpu_claim.hpp"

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>

namespace judge {
namespace {

cpu_set_t allowed_cpus() {
  cpu_set_t cpus;
  checked(sched_getaffinity(0, sizeof cpus, &cpus), "sched_getaffinity");
  return cpus;
}

bool claim_seat(int socket, int cpu, int seat) {
  sockaddr_un address{.sun_family = AF_UNIX};
  const char* end = fmt::format_to(address.sun_path + 1, "judge-cpu-{}-seat-{}", cpu, seat);
  const auto size = static_cast<socklen_t>(end - reinterpret_cast<const char*>(&address));
  return bind(socket, reinterpret_cast<const sockaddr*>(&address), size) == 0;
}

}  // namespace

int available_cpus() {
  const cpu_set_t cpus = allowed_cpus();
  return CPU_COUNT(&cpus);
}

CpuClaim::CpuClaim() : allowed_(allowed_cpus()), name_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  // Every CPU's first seat is tried before any second one, starting where the scheduler put this
  // thread. With all seats taken it stays unpinned.
  constexpr int seats = 4;
  const int here = std::max(sched_getcpu(), 0);
  for (int attempt = 0; attempt < seats * CPU_SETSIZE; ++attempt) {
    const int cpu = (here + attempt) % CPU_SETSIZE;
    if (!CPU_ISSET(cpu, &allowed_) || !claim_seat(name_.get(), cpu, attempt / CPU_SETSIZE)) continue;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(cpu, &one);
    checked(sched_setaffinity(0, sizeof one, &one), "sched_setaffinity");
    return;
  }
}

CpuClaim::~CpuClaim() { sched_setaffinity(0, sizeof allowed_, &allowed_); }

}  // namespace judge

#include "judge/sandbox/tap.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include <cstring>

#include "protocols/kit/files.hpp"

namespace embedded {
kit::Files tap_library();
}

namespace judge {
namespace {

tap::Log* map_new_log(int file) {
  write_all(file, embedded::tap_library().front().content, "cannot hold the tap");
  checked(ftruncate(file, sizeof(tap::Log)), "ftruncate");
  // A program that shrank the file would crash the judge.
  checked(fcntl(file, F_ADD_SEALS, F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW), "seal");
  void* const log = mmap(nullptr, sizeof(tap::Log), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (log == MAP_FAILED) checked(-1, "mmap");
  return static_cast<tap::Log*>(log);
}

}  // namespace

Tap::Tap()
    : file_(checked(memfd_create("tap", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create")),
      log_(map_new_log(file_.get()), [](tap::Log* log) { munmap(log, sizeof *log); }) {}

void Tap::attach(Launch& launch) {
  for (const auto& [stream, pipe] : {std::pair{tap::heard, launch.input}, {tap::said, launch.output}}) {
    struct stat status {};
    checked(fstat(pipe, &status), "fstat");
    log_->device = status.st_dev;
    log_->pipes.at(stream) = status.st_ino;
  }
  launch.tap = file_.get();
  launch.environment.push_back("LD_PRELOAD=/proc/self/fd/" + std::to_string(tap::log_descriptor));
}

bool Tap::replay(const Ending& ending,
                 const std::function<void(tap::Stream, std::string_view)>& observer) const {
  // The log's pages count as the program's memory.
  if (ending.stopped_at == Ending::Limit::tap || ending.stopped_at == Ending::Limit::memory) return false;
  const std::string_view entries(log_->entries.data(), log_->entries.size());
  for (std::string_view rest = entries.substr(0, log_->used); !rest.empty();) {
    tap::Entry entry{};
    std::memcpy(&entry, rest.data(), std::min(sizeof entry, rest.size()));
    if (entry.size == 0 || sizeof entry + entry.size > rest.size()) return false;
    observer(static_cast<tap::Stream>(entry.stream), rest.substr(sizeof entry, entry.size));
    rest.remove_prefix(sizeof entry + entry.size);
  }
  return true;
}

bool Tap::evaded(const Ending& ending) const {
  return ending.stopped_at == Ending::Limit::tap && log_->used <= log_->entries.size();
}

}  // namespace judge

#include "judge/sandbox/tap.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include <csignal>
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

// The log's pages count as the program's memory.
bool Tap::spoiled(const Ending& ending) {
  return ending.signal == SIGSYS || ending.stopped_at == Ending::Limit::memory;
}

bool Tap::evaded(const Ending& ending) const {
  return ending.signal == SIGSYS && log_->used <= log_->entries.size();
}

void Tap::replay(const std::function<void(tap::Stream, std::string_view)>& observer) const {
  std::string_view rest(log_->entries.data(), log_->entries.size());
  for (tap::Entry entry{}; rest.size() > sizeof entry;) {
    std::memcpy(&entry, rest.data(), sizeof entry);
    if (entry.size == 0) return;
    const std::string_view text = rest.substr(sizeof entry, entry.size);
    observer(static_cast<tap::Stream>(entry.stream), text);
    rest.remove_prefix(sizeof entry + text.size());
  }
}

}  // namespace judge

// The library that the dynamic loader puts into a tapped program. See ../tap.hpp.
#undef _FORTIFY_SOURCE  // which defines a read() of its own

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <span>

#include "judge/sandbox/tap/log.hpp"

namespace judge::tap {
namespace {

Log* shared = nullptr;

// A write without the mark gets the program stopped.
[[noreturn]] void give_up() {
  for (;;) syscall(SYS_write, 0L, nullptr, 0L);
}

void require(bool condition) {
  if (!condition) give_up();
}

long marked(long call, int descriptor, const void* data, std::size_t size) {
  return syscall(call, mark | static_cast<unsigned>(descriptor), data, size);
}

// A program may duplicate or reopen its streams, or close one and get its number for a file.
bool leads_to(int descriptor, Stream stream) {
  struct stat status {};
  return syscall(SYS_fstat, descriptor, &status) == 0 && status.st_ino == shared->pipes[stream] &&
         status.st_dev == shared->device;
}

void note(Stream stream, const void* data, std::size_t size) {
  // In one step, as other threads and processes share the log.
  const std::uint64_t at = shared->used.fetch_add(sizeof(Entry) + size);
  require(at + sizeof(Entry) + size <= shared->entries.size());
  std::memcpy(&shared->entries[at + sizeof(Entry)], data, size);
  // The entry comes last, so that a process killed here leaves a gap that the judge can see.
  std::atomic_signal_fence(std::memory_order_release);
  const Entry entry{stream & 1U, static_cast<std::uint32_t>(size) & 0x7fff'ffff};
  std::memcpy(&shared->entries[at], &entry, sizeof entry);
  if (stream == heard) shared->heard_bytes += size;
}

ssize_t tapped_read(int descriptor, void* data, std::size_t size) {
  const bool tapped = leads_to(descriptor, heard);
  const ssize_t got = marked(SYS_read, descriptor, data, size);
  if (tapped && got > 0) note(heard, data, got);
  return got;
}

// Noted first, as the other side may get the CPU at once, and end the game.
ssize_t tapped_write(int descriptor, const void* data, std::size_t size) {
  const bool tapped = size > 0 && leads_to(descriptor, said);
  if (tapped) note(said, data, size);
  const ssize_t sent = marked(SYS_write, descriptor, data, size);
  require(!tapped || sent == static_cast<ssize_t>(size));
  return sent;
}

ssize_t stdio_read(FILE* file, void* data, ssize_t size) { return tapped_read(file->_fileno, data, size); }

ssize_t stdio_write(FILE* file, const void* data, ssize_t size) {
  require(tapped_write(file->_fileno, data, size) == size);
  if (file->_offset >= 0) file->_offset += size;
  return size;
}

// glibc's stdio does not call read() and write() by name, but through an exported table of functions.
void divert_stdio() {
  void** const table = static_cast<void**>(dlsym(RTLD_DEFAULT, "_IO_file_jumps"));
  Dl_info library;
  void* symbol = nullptr;
  require(dladdr1(table, &library, &symbol, RTLD_DL_SYMENT) != 0);
  const std::span slots(table, static_cast<ElfW(Sym)*>(symbol)->st_size / sizeof *table);
  const std::size_t into_page = reinterpret_cast<std::uintptr_t>(table) % getpagesize();
  require(mprotect(reinterpret_cast<char*>(table) - into_page, into_page + slots.size_bytes(),
                   PROT_READ | PROT_WRITE) == 0);
  std::ranges::replace(slots, dlsym(RTLD_DEFAULT, "_IO_file_read"), reinterpret_cast<void*>(stdio_read));
  std::ranges::replace(slots, dlsym(RTLD_DEFAULT, "_IO_file_write"), reinterpret_cast<void*>(stdio_write));
}

[[gnu::constructor]] void attach() {
  void* const log = mmap(nullptr, sizeof(Log), PROT_READ | PROT_WRITE, MAP_SHARED, log_descriptor, 0);
  require(log != MAP_FAILED);
  shared = static_cast<Log*>(log);
  divert_stdio();
}

}  // namespace
}  // namespace judge::tap

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
extern "C" ssize_t read(int descriptor, void* data, size_t size) {
  return judge::tap::tapped_read(descriptor, data, size);
}

// What _FORTIFY_SOURCE makes of a read() whose size is not known at compile time.
extern "C" ssize_t __read_chk(int descriptor, void* data, size_t size, size_t room) {
  judge::tap::require(size <= room);
  return judge::tap::tapped_read(descriptor, data, size);
}

extern "C" ssize_t write(int descriptor, const void* data, size_t size) {
  return judge::tap::tapped_write(descriptor, data, size);
}

// C++ streams send their buffer and a long text in one call.
extern "C" ssize_t writev(int descriptor, const iovec* parts, int count) {
  ssize_t total = 0;
  for (const iovec& part : std::span(parts, count)) {
    const auto size = static_cast<ssize_t>(part.iov_len);
    judge::tap::require(judge::tap::tapped_write(descriptor, part.iov_base, size) == size);
    total += size;
  }
  return total;
}

// The calls above cannot be cancelled.
extern "C" int pthread_cancel(pthread_t /*thread*/) { judge::tap::give_up(); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#include "judge/base/version.hpp"

#include <link.h>

#include "judge/base/crypto.hpp"

namespace judge {
namespace {

// The program comes first in the list, and --build-id puts the hash among its notes.
int append_own_notes(dl_phdr_info* program, std::size_t /*size*/, void* notes) {
  for (int i = 0; i < program->dlpi_phnum; ++i) {
    const auto& segment = program->dlpi_phdr[i];
    if (segment.p_type != PT_NOTE) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader reports addresses as integers
    const auto* start = reinterpret_cast<const char*>(program->dlpi_addr + segment.p_vaddr);
    static_cast<std::string*>(notes)->append(start, segment.p_memsz);
  }
  return 1;
}

}  // namespace

std::string version() { return JUDGE_VERSION; }

const std::string& build_id() {
  static const std::string id = [] {
    std::string notes;
    dl_iterate_phdr(append_own_notes, &notes);
    return digest({version(), notes});
  }();
  return id;
}

}  // namespace judge

#pragma once

#include <sys/mman.h>

#include "judge/base/descriptor.hpp"

namespace judge {

// Unlike a descriptor of the test's file, this leads nowhere and cannot be written.
inline Descriptor sealed_copy(std::string_view content) {
  Descriptor file(checked(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create"));
  write_all(file.get(), content, "cannot hold the input");
  checked(fcntl(file.get(), F_ADD_SEALS, F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE), "seal");
  checked(lseek(file.get(), 0, SEEK_SET), "lseek");
  return file;
}

}  // namespace judge

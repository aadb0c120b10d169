// File descriptors and checked system calls. Header-only, as the launcher links no library.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace judge {

// Returns the result of a system call, or throws its errno.
template <class Number>
Number checked(Number result, std::string_view action) {
  if (result < 0) {
    const int error = errno;
    throw std::system_error(error, std::generic_category(), std::string(action));
  }
  return result;
}

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(long number) : number_(static_cast<int>(number)) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_ = -1;
};

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  Descriptor reader;
  Descriptor writer;
};

inline void write_all(int descriptor, std::string_view bytes, std::string_view action) {
  while (!bytes.empty()) bytes.remove_prefix(checked(write(descriptor, bytes.data(), bytes.size()), action));
}

}  // namespace judge

// What the judge and a launcher say to each other, over a SOCK_SEQPACKET socket. Both ends come
// from one build, so a message is a plain struct followed by bytes.
//
//   judge: Setup      then for each program:   judge: Request   launcher: Started, then Ending + log
//
// The launcher reaps a program only at the next message, so its pid stays the judge's to signal.
#pragma once

#include <sched.h>
#include <sys/socket.h>

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace judge::wire {

// The launcher's own descriptors.
inline constexpr int control = 0;
inline constexpr int interrupt = 1;

// Stands for the program's own pid in a filter. No real pid is this large.
inline constexpr std::uint32_t pid_placeholder = 0x7e57'ab1e;

// Followed by the tap's guard and the seccomp filter, if any. The launcher's arguments are paths: the
// executable after "x", then each grant after "r" or "w".
struct Setup {
  bool private_root = false;
  bool landlock = false;
  bool single_process = false;
  std::uint64_t exec_token = 0;
  std::size_t guard_bytes = 0;
};

// Followed by NUL-ended strings (the directory, the command, the environment), with the descriptors.
struct Request {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  long memory_kib = 0;
  cpu_set_t cpus{};
  std::size_t command_size = 0;
  bool has_input = false;
  bool has_output = false;
  bool has_tap = false;
};

// Followed by the cause if pid is 0.
struct Started {
  pid_t pid = 0;
  bool exec_failed = false;
};

template <class Header>
struct Message {
  Header header;
  std::string body;
  std::vector<Descriptor> descriptors;
};

struct alignas(cmsghdr) Ancillary {
  std::array<char, CMSG_SPACE(3 * sizeof(int))> bytes{};
};

template <class Header>
void send(int socket, Header header, std::string_view body, const std::vector<int>& descriptors = {}) {
  std::array<iovec, 2> parts = {{{&header, sizeof header}, {const_cast<char*>(body.data()), body.size()}}};
  msghdr message{.msg_iov = parts.data(), .msg_iovlen = parts.size()};
  Ancillary ancillary;
  if (const std::size_t size = descriptors.size() * sizeof(int); size > 0) {
    const cmsghdr rights{.cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(ancillary.bytes.data(), &rights, sizeof rights);
    std::memcpy(&ancillary.bytes[CMSG_LEN(0)], descriptors.data(), size);
    message.msg_control = ancillary.bytes.data();
    message.msg_controllen = CMSG_SPACE(size);
  }
  checked(sendmsg(socket, &message, MSG_NOSIGNAL), "sending to the other side of the sandbox");
}

// Nothing if the other side is gone.
template <class Header>
std::optional<Message<Header>> receive(int socket) {
  const ssize_t size = recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC);
  if (size < static_cast<ssize_t>(sizeof(Header))) return std::nullopt;
  Message<Header> got{{}, std::string(size - sizeof(Header), '\0'), {}};
  std::array<iovec, 2> parts = {{{&got.header, sizeof(Header)}, {got.body.data(), got.body.size()}}};
  Ancillary ancillary;
  msghdr message{.msg_iov = parts.data(),
                 .msg_iovlen = parts.size(),
                 .msg_control = ancillary.bytes.data(),
                 .msg_controllen = ancillary.bytes.size()};
  checked(recvmsg(socket, &message, MSG_CMSG_CLOEXEC), "receiving from the other side of the sandbox");
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&message)) {
    for (std::size_t at = CMSG_LEN(0); at < rights->cmsg_len; at += sizeof(int)) {
      int number = 0;
      std::memcpy(&number, &ancillary.bytes[at], sizeof number);
      got.descriptors.emplace_back(number);
    }
  }
  return got;
}

}  // namespace judge::wire

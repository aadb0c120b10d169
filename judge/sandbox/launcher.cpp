#include "judge/sandbox/launcher.hpp"

#include <sys/wait.h>

#include "judge/sandbox/spawn.hpp"
#include "judge/sandbox/syscall_filter.hpp"
#include "judge/sandbox/wire.hpp"

namespace judge {
namespace {

// Not the whole of /usr: people keep their work in /usr/src and /usr/local.
std::vector<std::string> grants_for(const Confinement& confinement) {
  std::vector<std::string> grants = {"r/usr/lib",         "r/usr/lib64",   "r/lib",        "r/lib64",
                                     "r/etc/ld.so.cache", "r/dev/urandom", "r/dev/random", "w/dev/null"};
  if (confinement.role != Role::contestant) {
    grants.insert(grants.end(), {"r/usr/bin", "r/bin", "r/usr/libexec", "r/usr/include",
                                 "r/usr/local/include", "r/etc/alternatives"});
  }
  for (const std::string& path : confinement.readable) grants.push_back("r" + path);
  for (const std::string& path : confinement.writable) grants.push_back("w" + path);
  return grants;
}

template <class Header>
wire::Message<Header> receive_from_launcher(int socket) {
  auto message = wire::receive<Header>(socket);
  if (!message) throw std::runtime_error("the sandbox's launcher was killed");
  return std::move(*message);
}

}  // namespace

Launcher::Launcher(const Confinement& confinement, bool private_root, bool landlock) {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  socket_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  const bool single_process = confinement.enabled && confinement.role == Role::contestant;
  const std::string guard = confinement.role == Role::tapped_tool ? tap_guard() : "";
  wire::send(socket(), wire::Setup{private_root, landlock, single_process, exec_token(), guard.size()},
             confinement.enabled ? guard + syscall_filter(confinement.role) : guard);
  std::vector<std::string> arguments = grants_for(confinement);
  arguments.insert(arguments.begin(), "x" + confinement.executable);
  pid_ = spawn_launcher(arguments, far_end.get());
}

Launcher::~Launcher() {
  shutdown(socket(), SHUT_WR);
  waitpid(pid_, nullptr, 0);
}

pid_t Launcher::start(const Launch& launch) {
  wire::Request request{.cpu_seconds = launch.cpu_seconds,
                        .wall_seconds = launch.wall_seconds,
                        .memory_kib = launch.memory_kib,
                        .command_size = launch.command.size(),
                        .has_input = launch.input >= 0,
                        .has_output = launch.output >= 0,
                        .has_tap = launch.tap >= 0};
  checked(sched_getaffinity(0, sizeof request.cpus, &request.cpus), "sched_getaffinity");
  std::string strings = launch.directory + '\0';
  for (const auto* list : {&launch.command, &launch.environment}) {
    for (const std::string& text : *list) strings.append(text, 0, text.find('\0')).push_back('\0');
  }
  std::vector<int> descriptors = {launch.input, launch.output, launch.tap};
  std::erase(descriptors, -1);
  wire::send(socket(), request, strings, descriptors);

  const auto started = receive_from_launcher<wire::Started>(socket());
  if (started.header.exec_failed)
    throw CannotExecute("cannot run " + launch.command.at(0) + ": " + started.body);
  if (started.header.pid == 0) throw std::runtime_error(started.body);
  return started.header.pid;
}

BoxReport Launcher::wait() {
  auto ended = receive_from_launcher<Ending>(socket());
  return {ended.header, std::move(ended.body)};
}

}  // namespace judge

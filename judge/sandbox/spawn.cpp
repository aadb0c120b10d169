#include "judge/sandbox/spawn.hpp"

#include <sys/mman.h>

// Boost.Process 1.81 uses these without including them.
#include <boost/optional/optional_fwd.hpp>
#include <boost/type_traits/decay.hpp>
#include <boost/type_traits/is_convertible.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/process.hpp>

#include "judge/base/descriptor.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/sandbox/wire.hpp"
#include "protocols/kit/files.hpp"

namespace embedded {
kit::Files launcher();
}

namespace judge {
namespace {

namespace process = boost::process::v2;

Descriptor load_launcher() {
  constexpr unsigned executable = 0x10;  // MFD_EXEC, which kernels before 6.3 refuse and do not need
  Descriptor image(memfd_create("judge-launcher", MFD_CLOEXEC | executable));
  if (!image) image = Descriptor(checked(memfd_create("judge-launcher", MFD_CLOEXEC), "memfd_create"));
  write_all(image.get(), embedded::launcher().front().content, "loading the launcher");
  // Checked here because after a failed exec Boost calls exit() in the vfork() child.
  checked(access(("/proc/self/fd/" + std::to_string(image.get())).c_str(), X_OK),
          "the launcher in /proc/self/fd");
  return image;
}

// Boost closes descriptors above 2 before it executes, so the launcher's image travels as 2.
struct LauncherDescriptors {
  int control;
  int interrupt;
  int image;

  process::error_code on_exec_setup(process::posix::default_launcher& /*launcher*/,
                                    const process::filesystem::path& /*executable*/,
                                    const char* const*& /*arguments*/) const {
    if (dup2(control, wire::control) < 0 || dup2(interrupt, wire::interrupt) < 0 || dup2(image, 2) < 0)
      _exit(127);
    return {};
  }
};

}  // namespace

pid_t spawn_launcher(const std::vector<std::string>& arguments, int control) {
  static const Descriptor image = load_launcher();
  static const std::array<const char*, 1> no_environment{};
  boost::asio::io_context context;
  process::posix::vfork_launcher launcher;
  launcher.env = no_environment.data();
  auto child = launcher(context, "/proc/self/fd/2", arguments,
                        LauncherDescriptors{control, interrupt_descriptor(), image.get()});
  const pid_t pid = child.id();
  child.detach();
  return pid;
}

}  // namespace judge

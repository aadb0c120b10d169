#include "judge/sandbox/sandbox.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>

#include "judge/base/interrupt.hpp"
#include "judge/sandbox/launcher.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

// Takes every step up to exec under these layers, and returns what failed.
std::string try_layers(bool private_root, bool landlock) {
  try {
    Launcher(Confinement{}, private_root, landlock).start({.command = {"/"}});
  } catch (const CannotExecute&) {
    return "";
  } catch (const std::exception& failure) {
    return failure.what();
  }
  return "a folder was executed";
}

Layers probe_layers() {
  Layers layers;
  const long version = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  layers.landlock_version = static_cast<int>(std::max(version, 0L));
  if (try_layers(true, true).empty()) return layers;
  layers.seccomp_fault = try_layers(false, false);
  layers.landlock_fault = try_layers(false, true);
  layers.private_root_fault = try_layers(true, layers.landlock_fault.empty());
  return layers;
}

}  // namespace

const Layers& available_layers() {
  static const Layers layers = probe_layers();
  return layers;
}

void require_confinement() {
  const Layers& layers = available_layers();
  std::string cause = layers.seccomp_fault;
  if (cause.empty() && !layers.landlock_fault.empty() && !layers.private_root_fault.empty()) {
    cause = layers.landlock_fault + ", and " + layers.private_root_fault;
  }
  if (cause.empty()) return;
  throw kit::InputError("this machine cannot confine programs (" + cause +
                        "). `judge doctor` says how to fix that; --no-sandbox runs code that you trust without it");
}

Sandbox::Sandbox(Confinement confinement) : confinement_(std::move(confinement)) {}
Sandbox::~Sandbox() = default;

Box Sandbox::start(const Launch& launch) {
  throw_if_interrupted();
  std::unique_ptr<Launcher> launcher;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    launcher = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!launcher) {
    const bool confined = confinement_.enabled;
    if (confined) require_confinement();
    launcher = std::make_unique<Launcher>(confinement_, confined && available_layers().private_root_fault.empty(),
                                          confined && available_layers().landlock_fault.empty());
  }
  const auto release = [this](std::unique_ptr<Launcher> done) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(done));
  };
  return {std::move(launcher), release, launch};
}

}  // namespace judge

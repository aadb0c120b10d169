#include "judge/sandbox/sandbox.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>

#include <atomic>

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
  throw kit::InputError(
      "this machine cannot confine programs (" + cause +
      "). `judge doctor` says how to fix that; --no-sandbox runs code that you trust without it");
}

Sandbox::Sandbox(Confinement confinement) : confinement_(std::move(confinement)) {}
Sandbox::~Sandbox() = default;

Box Sandbox::start(const Launch& launch) {
  throw_if_interrupted();
  const auto run_in = [&](std::unique_ptr<Launcher> launcher) {
    const auto release = [this](std::unique_ptr<Launcher> done) {
      const std::lock_guard lock(mutex_);
      idle_.push_back(std::move(done));
    };
    return Box(std::move(launcher), release, launch);
  };
  const auto run_under = [&](bool private_root, bool landlock) {
    return run_in(std::make_unique<Launcher>(confinement_, private_root, landlock));
  };

  if (std::unique_ptr<Launcher> idle = take_idle()) return run_in(std::move(idle));
  if (!confinement_.enabled) return run_under(false, false);
  // Most machines have every layer, so the probe waits for a sign that this one does not.
  static std::atomic<bool> layers_in_doubt = false;
  if (!layers_in_doubt) {
    try {
      return run_under(true, true);
    } catch (const std::runtime_error&) {
      layers_in_doubt = true;
    }
  }
  require_confinement();
  return run_under(available_layers().private_root_fault.empty(), available_layers().landlock_fault.empty());
}

std::unique_ptr<Launcher> Sandbox::take_idle() {
  const std::lock_guard lock(mutex_);
  if (idle_.empty()) return nullptr;
  std::unique_ptr<Launcher> launcher = std::move(idle_.back());
  idle_.pop_back();
  return launcher;
}

}  // namespace judge

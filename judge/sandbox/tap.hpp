// Records what a tool reads from its input pipe and writes to its output pipe, from inside its process.
// A relay would be a third process, and double the context switches that an exchange consists of.
//
// A preloaded library (tap/) takes over the C library's reads and writes, and copies their bytes to shared
// memory. Under Role::tapped_tool, the launcher stops the program at any read or write that does not come
// from that library. So the record is whole, or is known not to be.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/box.hpp"
#include "judge/sandbox/tap/log.hpp"

namespace judge {

// For one run of one program.
class Tap {
 public:
  Tap();

  // `launch` must have its pipes.
  void attach(Launch& launch);
  // So far.
  std::uint64_t bytes_heard() const { return log_->heard_bytes; }

  // For after its end. False if the record is not whole, or the tap may have ended the run.
  bool replay(const Ending& ending, const std::function<void(tap::Stream, std::string_view)>& observer) const;
  // It cannot be tapped at all, as opposed to having said too much in this run.
  bool evaded(const Ending& ending) const;

 private:
  Descriptor file_;
  std::unique_ptr<tap::Log, void (*)(tap::Log*)> log_;
};

}  // namespace judge

// Records what a tool reads from its input pipe and writes to its output pipe, from inside its process.
// A relay would be a third process, and double the context switches that an exchange consists of.
//
// A preloaded library (tap/) takes over the C library's reads and writes, and copies their bytes to shared
// memory. The filter of Role::tapped_tool kills the program at any read or write that does not come from
// that library, and when it starts a thread or a process. So the record is whole, or is known not to be.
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

  // The rest are for after the program's end.
  // The tap may be what ended it, so the run says nothing.
  static bool spoiled(const Ending& ending);
  // It would have the same fate in another run, as opposed to having said too much in this one.
  bool evaded(const Ending& ending) const;
  void replay(const std::function<void(tap::Stream, std::string_view)>& observer) const;

 private:
  Descriptor file_;
  std::unique_ptr<tap::Log, void (*)(tap::Log*)> log_;
};

}  // namespace judge

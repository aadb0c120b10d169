// How a problem shows itself to a person. A view works from a transcript alone, which may stop
// anywhere and may hold any bytes. It applies the rules, so that the folder's view.js only draws.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocols/kit/json.hpp"
#include "protocols/kit/random.hpp"
#include "protocols/kit/transcript.hpp"

namespace kit {

struct Replay {
  Json scene;  // what the test alone decides; a report stores it once for all submissions
  Json moves;
};

// For one thread: it may keep what it has solved.
class View {
 public:
  virtual ~View() = default;

  // For the HTML report; `message` is that of the test's result. Nothing if the transcript does not
  // open as the protocol does.
  virtual std::optional<Replay> replay(const Transcript& transcript, std::string_view message) = 0;

  // For `judge play`: the rules in a few lines, a test small enough to play by hand, and the
  // position at the end of a transcript, with what to type next.
  virtual std::string guide() const = 0;
  virtual std::string lesson(Random& random) const = 0;
  virtual std::string draw(const Transcript& transcript) = 0;
};

}  // namespace kit

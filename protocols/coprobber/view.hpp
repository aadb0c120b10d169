#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocols/coprobber/solver.hpp"
#include "protocols/kit/view.hpp"

namespace coprobber {

// view.js describes the fields of its replays.
class View final : public kit::View {
 public:
  std::optional<kit::Replay> replay(const kit::Transcript& transcript, std::string_view message) override;
  std::string guide() const override;
  std::string lesson(kit::Random& random) const override;
  std::string draw(const kit::Transcript& transcript) override;

 private:
  struct Scene {
    Solution solution;
    kit::Json json;
  };

  // What a transcript tells, up to the first thing that is not a legal move.
  struct Chase {
    const Scene& scene;
    std::vector<int> corners;          // the cop's start, the robber's, the cop's first move, ...
    std::optional<long long> refused;  // the number that the cop gave in place of a legal move
  };

  std::optional<Chase> read_chase(const kit::Transcript& transcript);

  std::map<std::string, Scene, std::less<>> scenes_;  // by the text of the map
};

// The number of columns, or 0 if the map is no grid.
inline int grid_width(const Map& map) { return map.grid_width().value_or(0); }

}  // namespace coprobber

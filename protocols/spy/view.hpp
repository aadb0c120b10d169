#pragma once

#include "protocols/kit/view.hpp"
#include "protocols/spy/score.hpp"

namespace spy {

// view.js describes the fields of its replays.
class View final : public kit::View {
 public:
  explicit View(const ScoreTable& table) : table_(table) {}

  std::optional<kit::Replay> replay(const kit::Transcript& transcript, std::string_view message) override;
  std::string guide() const override;
  std::string lesson(kit::Random& random) const override;
  std::string draw(const kit::Transcript& transcript) override;

 private:
  ScoreTable table_;
};

}  // namespace spy

// Cop and Robber (BOI 2014). A test file becomes a Pursuit: the Map, checked against its Solution, and a
// RobberTable. The Referee only looks moves up in that table, so all solving is over before a match starts.
#include "protocols/coprobber/problem.hpp"

#include "protocols/coprobber/pursuit.hpp"
#include "protocols/coprobber/score.hpp"
#include "protocols/coprobber/test_file.hpp"
#include "protocols/coprobber/view.hpp"

namespace coprobber {
namespace {

class CopAndRobber final : public kit::Problem {
 public:
  explicit CopAndRobber(kit::Settings& /*settings*/) {}

  std::string title() const override { return "Cop and Robber"; }
  kit::Limits limits() const override { return {1.5, 256}; }

  std::unique_ptr<const kit::Test> load(std::string_view text) const override {
    return std::make_unique<Pursuit>(text);
  }

  kit::Total total(std::span<const kit::TestScore> tests) const override { return total_score(tests); }
  std::unique_ptr<kit::View> make_view() const override { return std::make_unique<View>(); }

  std::vector<std::string> test_names() const override { return {"tree", "grid", "sparse"}; }

  std::string generate(std::string_view name, kit::Random& random) const override {
    if (name == "grid") return to_text(Solution(Map::grid(20, 25)), random);
    Map map(30);
    for (int corner = 1; corner < map.size(); ++corner) {
      for (int i = name == "tree" ? 1 : 2; i > 0; --i) map.join(corner, random.between(0, corner - 1));
    }
    return to_text(Solution(map), random);
  }
};

}  // namespace

std::unique_ptr<kit::Problem> make_problem(kit::Settings& settings) {
  return std::make_unique<CopAndRobber>(settings);
}

}  // namespace coprobber

// Cop and Robber (BOI 2014). A test file becomes a Pursuit: the Map, checked against its Solution, and a
// RobberTable. The Referee only looks moves up in that table, so all solving is over before a match starts.
#include "protocols/coprobber/problem.hpp"

#include "protocols/coprobber/generator.hpp"
#include "protocols/coprobber/pursuit.hpp"
#include "protocols/coprobber/score.hpp"
#include "protocols/coprobber/stress.hpp"
#include "protocols/coprobber/test_file.hpp"
#include "protocols/coprobber/view.hpp"

namespace coprobber {
namespace {

class CopAndRobber final : public kit::Problem {
 public:
  explicit CopAndRobber(kit::Settings& settings) : generator_(settings) {}

  std::string title() const override { return "Cop and Robber"; }
  kit::Limits limits() const override { return {1.5, 256}; }

  std::unique_ptr<const kit::Test> load(std::string_view text) const override {
    return std::make_unique<Pursuit>(text);
  }

  kit::Total total(std::span<const kit::TestScore> tests) const override { return total_score(tests); }
  std::unique_ptr<kit::View> make_view() const override { return std::make_unique<View>(); }

  std::vector<std::string> test_names() const override { return generator_.test_names(); }

  std::string generate(std::string_view name, kit::Random& random) const override {
    return to_text(Solution(generator_.draw(name, random)), random);
  }

  std::string generate_small(long round, kit::Random& random) const override {
    return with_varied_robber(generator_.draw_small(round, random), random);
  }

  std::vector<std::string> shrink(std::string_view text, kit::Random& random) const override {
    return simpler_tests(Pursuit(text), random);
  }

 private:
  Generator generator_;
};

}  // namespace

std::unique_ptr<kit::Problem> make_problem(kit::Settings& settings) {
  return std::make_unique<CopAndRobber>(settings);
}

}  // namespace coprobber

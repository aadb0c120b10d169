#include "protocols/spy/problem.hpp"

#include <algorithm>

#include "protocols/spy/mission.hpp"
#include "protocols/spy/referee.hpp"
#include "protocols/spy/score.hpp"
#include "protocols/spy/view.hpp"

namespace spy {
namespace {

class SpyTest final : public kit::Test {
 public:
  SpyTest(Mission mission, const ScoreTable& table) : mission_(std::move(mission)), table_(table) {}

  std::unique_ptr<kit::Referee> make_referee() const override {
    return std::make_unique<Referee>(mission_, table_);
  }

  std::string summary() const override {
    return "n = " + std::to_string(mission_.n) + ", k = " + std::to_string(mission_.k) +
           ", m = " + std::to_string(mission_.message.size());
  }

 private:
  Mission mission_;
  ScoreTable table_;
};

class SpyGame final : public kit::Problem {
 public:
  explicit SpyGame(kit::Settings& settings)
      : n_(settings.integer("n", 32, 2, max_n, "the board's side")),
        k_(settings.integer("k", 8, 1, max_k, "the most cells that an AI move colours")),
        m_(settings.integer("m", 100'000, 1, max_m, "the message's length in bits")),
        count_(settings.integer("count", 10, 1, 10'000, "how many tests to generate")),
        table_(parse_score_table(
            settings.text("table", std::string(contest_table), "the bits a game that earn 0 to 9 points"))) {}

  std::string title() const override { return "Spy Game"; }
  kit::Limits limits() const override { return {5, 512}; }
  int passes() const override { return 2; }

  std::unique_ptr<const kit::Test> load(std::string_view text) const override {
    return std::make_unique<SpyTest>(parse_mission(text), table_);
  }

  kit::Total total(std::span<const kit::TestScore> tests) const override { return total_score(tests); }

  std::vector<std::string> test_names() const override {
    std::vector<std::string> names;
    for (int i = 1; i <= count_; ++i) names.push_back((i < 10 ? "0" : "") + std::to_string(i));
    return names;
  }

  std::string generate(std::string_view /*name*/, kit::Random& random) const override {
    return to_text(draw_mission(n_, k_, m_, random));
  }

  // Only the message gets smaller: solutions may rely on the contest's n and k.
  std::string generate_small(long round, kit::Random& random) const override {
    const int longest = round % 64 == 63 ? 3000 : 100;
    Mission mission = draw_mission(n_, k_, random.between(1, std::min(m_, longest)), random);
    if (round % 16 == 5 || round % 16 == 6) mission.message.assign(mission.message.size(), "01"[round % 2]);
    return to_text(mission);
  }

  std::vector<std::string> shrink(std::string_view text, kit::Random& /*random*/) const override {
    Mission mission = parse_mission(text);
    const std::string whole = mission.message;
    std::vector<std::string> shorter;
    for (std::size_t cut = whole.size() / 2; cut > 0; cut /= 2) {
      for (const std::size_t start : {std::size_t{0}, cut}) {
        mission.message = whole.substr(start, whole.size() - cut);
        shorter.push_back(to_text(mission));
      }
    }
    return shorter;
  }

  std::unique_ptr<kit::View> make_view() const override { return std::make_unique<View>(table_); }

 private:
  int n_;
  int k_;
  int m_;
  int count_;
  ScoreTable table_;
};

}  // namespace

std::unique_ptr<kit::Problem> make_problem(kit::Settings& settings) {
  return std::make_unique<SpyGame>(settings);
}

}  // namespace spy

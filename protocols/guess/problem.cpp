// Guess the Number: the example that docs/adding-a-problem.md walks through.
#include "protocols/kit/problem.hpp"

#include <bit>

#include "protocols/kit/settings.hpp"
#include "protocols/kit/test_reader.hpp"

namespace guess {
namespace {

constexpr int max_n = 1'000'000'000;
constexpr double test_points = 10;

struct Puzzle {
  int n = 0;
  int secret = 0;

  int allowed_guesses() const { return static_cast<int>(std::bit_width(static_cast<unsigned>(n))); }
};

class Referee final : public kit::Referee {
 public:
  explicit Referee(Puzzle puzzle) : puzzle_(puzzle) {}

  kit::Outcome play(kit::Channel& channel) override {
    channel.write_line(puzzle_.n);
    for (int turn = 1; turn <= puzzle_.allowed_guesses(); ++turn) {
      const std::string place = "guess " + std::to_string(turn);
      const auto number = channel.read_integer();
      if (!number) return kit::Outcome::reject(place, channel.complaint("a number"));
      if (*number < 1 || *number > puzzle_.n) {
        return kit::Outcome::reject(place, "guesses go from 1 to " + std::to_string(puzzle_.n));
      }
      if (*number == puzzle_.secret) {
        channel.write_line("correct");
        return kit::Outcome::accept(test_points, "found at " + place, {{"guesses", turn}});
      }
      channel.write_line(*number < puzzle_.secret ? "higher" : "lower");
    }
    return kit::Outcome::reject("", "not found by guess " + std::to_string(puzzle_.allowed_guesses()));
  }

 private:
  Puzzle puzzle_;
};

class Test final : public kit::Test {
 public:
  explicit Test(std::string_view text) {
    kit::TestReader reader(text);
    puzzle_.n = reader.integer("n", 1, max_n);
    puzzle_.secret = reader.integer("the secret number", 1, puzzle_.n);
    reader.expect_end("the secret number");
  }

  std::unique_ptr<kit::Referee> make_referee() const override { return std::make_unique<Referee>(puzzle_); }
  std::string summary() const override { return "n = " + std::to_string(puzzle_.n); }

 private:
  Puzzle puzzle_;
};

class GuessTheNumber final : public kit::Problem {
 public:
  explicit GuessTheNumber(kit::Settings& settings)
      : n_(settings.integer("n", 1000, 1, max_n, "the largest number")) {}

  std::string title() const override { return "Guess the Number"; }
  kit::Limits limits() const override { return {1, 256}; }

  std::unique_ptr<const kit::Test> load(std::string_view text) const override {
    return std::make_unique<Test>(text);
  }

  kit::Total total(std::span<const kit::TestScore> tests) const override {
    kit::Total total{.max_score = test_points * static_cast<double>(tests.size())};
    for (const kit::TestScore& test : tests) total.score += test.score;
    return total;
  }

  std::vector<std::string> test_names() const override {
    return {"any-1", "any-2", "any-3", "highest", "lowest"};
  }

  std::string generate(std::string_view name, kit::Random& random) const override {
    const int secret = name == "lowest" ? 1 : name == "highest" ? n_ : random.between(1, n_);
    return std::to_string(n_) + " " + std::to_string(secret) + "\n";
  }

 private:
  int n_;
};

}  // namespace

std::unique_ptr<kit::Problem> make_problem(kit::Settings& settings) {
  return std::make_unique<GuessTheNumber>(settings);
}

}  // namespace guess

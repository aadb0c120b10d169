#include "judge/play/dialogue.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

// Asks for two numbers that add up to 5.
class SumTest final : public kit::Test, public kit::Referee {
 public:
  std::unique_ptr<kit::Referee> make_referee() const override { return std::make_unique<SumTest>(); }
  std::string summary() const override { return "sum"; }

  kit::Outcome play(kit::Channel& channel) override {
    channel.write_line(5);
    const long long first = channel.read_integer().value_or(0);
    const long long second = channel.read_integer().value_or(0);
    return first + second == 5 ? kit::Outcome::accept(1, "right") : kit::Outcome::reject("", "wrong sum");
  }
};

TEST(PlayByHand, NeedsNoViewAndDropsTheWholeOfARefusedMove) {
  const std::vector<std::string> typed = {"1", "1", "2 3"};
  std::size_t next = 0;
  std::string screen;
  const Console console{[&](std::string_view text) { screen += text; }, [&] { return typed.at(next++); }};
  EXPECT_TRUE(play_by_hand(SumTest(), nullptr, console));
  EXPECT_THAT(screen, testing::HasSubstr("judge> 5\nyou>   more>  Refused: wrong sum."));
  EXPECT_THAT(screen, testing::EndsWith("you>   \nAccepted: right. Score 1.\n"));
}

}  // namespace
}  // namespace judge

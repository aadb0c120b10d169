#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

#include "protocols/kit/random.hpp"
#include "protocols/kit/scripted_channel.hpp"
#include "protocols/kit/text.hpp"
#include "protocols/kit/transcript.hpp"

namespace kit {
namespace {

template <class Property>
bool holds(Property property) {
  const rc::detail::TestParams seeded{.seed = 1, .maxSuccess = 300};
  return rc::detail::checkTestable(property, rc::detail::TestMetadata(), seeded)
      .template is<rc::detail::SuccessResult>();
}

std::vector<std::string> tokens_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

TEST(Channel, ReadsTheSameIntegersHoweverTheyArrive) {
  EXPECT_TRUE(holds([](const std::vector<long long>& numbers, unsigned char piece) {
    std::string text;
    for (const long long number : numbers)
      text += std::to_string(number) + (number % 2 == 0 ? "\r\n" : " \t");
    ScriptedChannel channel([&](std::string_view) {
      std::string next = text.substr(0, 1 + piece % 9);
      text.erase(0, next.size());
      return next;
    });
    for (const long long number : numbers) RC_ASSERT(channel.read_integer().value_or(~number) == number);
    RC_ASSERT(!channel.find_token());
  }));
}

TEST(Channel, RefusesWhatIsNoInteger) {
  for (const char* token : {"1.5", "1e3", "0x10", "--1", "+-1", "-", "9223372036854775808", "\xEF\xBC\x91"}) {
    ScriptedChannel channel(std::string(token) + "\n");
    EXPECT_FALSE(channel.read_integer()) << token;
    EXPECT_FALSE(channel.ended()) << token;
    EXPECT_EQ(channel.complaint("it"), "expected it, got " + quote(token));
  }
}

TEST(Channel, SendsOnlyWhenItMustWait) {
  std::vector<std::string> batches;
  ScriptedChannel channel([&](std::string_view news) {
    batches.emplace_back(news);
    return "1 2\n";
  });
  for (const int number : {7, 8, -9}) {
    channel.write_line("move", number);
    channel.read_integer();
  }
  EXPECT_EQ(batches, (std::vector<std::string>{"move 7\n", "move 8\nmove -9\n"}));
}

TEST(Transcript, KeepsEachSidesTokensThroughItsText) {
  EXPECT_TRUE(holds([] {
    const auto chunk = rc::gen::container<std::string>(rc::gen::elementOf(std::string("12<>- \n")));
    Transcript written(2);
    for (const auto& [pass, is_input, text] :
         *rc::gen::container<std::vector<std::tuple<bool, bool, std::string>>>(
             rc::gen::tuple(rc::gen::arbitrary<bool>(), rc::gen::arbitrary<bool>(), chunk))) {
      is_input ? written[pass].add_input(text) : written[pass].add_output(text);
    }
    const Transcript read = parse_transcript(to_text(written));
    RC_ASSERT(read.size() == written.size());
    for (std::size_t pass = 0; pass < read.size(); ++pass) {
      RC_ASSERT(tokens_of(read[pass].input()) == tokens_of(written[pass].input()));
      RC_ASSERT(tokens_of(read[pass].output()) == tokens_of(written[pass].output()));
    }
  }));
}

TEST(Transcript, ShowsWhoSpokeWhen) {
  const std::string text = "<1\n<2 3\n>4\n<5\n>6\n>7\n---\n<8\n";
  EXPECT_EQ(to_text(parse_transcript(text)), text);
}

TEST(Random, SkipsTheWordsThatWouldBiasADraw) {
  struct Counting : Random {
    std::uint64_t next() override { return word++; }
    std::uint64_t word = 0;
  } counting;
  EXPECT_EQ(counting.below(10), 6U);  // 2^64 leaves 6 over when split in tens
}

TEST(Text, QuotesAndCounts) {
  EXPECT_EQ(quote("a\x1b\xff"
                  "bcd",
                  4),
            R"("a\x1b\xffb...")");
  EXPECT_EQ(decimal(100, 2), "100");
  EXPECT_EQ(decimal(4.699, 2), "4.7");
  EXPECT_EQ(counted(1, "game") + ", " + counted(0, "game"), "1 game, 0 games");
}

}  // namespace
}  // namespace kit

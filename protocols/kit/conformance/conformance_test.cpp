// What the judge relies on in every problem. Each entry of the catalog is tested.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "protocols/kit/catalog.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/scripted_channel.hpp"

namespace kit {
namespace {

class Conformance : public testing::TestWithParam<CatalogEntry> {
 protected:
  std::string small_test(long round) { return problem->generate_small(round, random); }

  Settings settings;
  std::unique_ptr<Problem> problem = GetParam().make(settings);
  SeededRandom random{"conformance"};
};

TEST_P(Conformance, GeneratesSoundTestsUnderDistinctNames) {
  const auto names = problem->test_names();
  ASSERT_FALSE(names.empty());
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
  for (const std::string& name : names) {
    const auto test = problem->load(problem->generate(name, random));
    EXPECT_EQ(test->flaws(), std::vector<std::string>()) << name;
    EXPECT_NE(test->summary(), "") << name;
  }
}

TEST_P(Conformance, TheStreamAloneDecidesATest) {
  const std::string name = problem->test_names().back();
  SeededRandom same("conformance");
  EXPECT_EQ(problem->generate(name, random), problem->generate(name, same));
}

TEST_P(Conformance, ReadsATestHoweverItWasSaved) {
  for (long round = 0; round < 20; ++round) {
    const std::string clean = small_test(round);
    std::string saved = "\xEF\xBB\xBF\r\n";
    for (const char c : clean) saved += c == '\n' ? " \r\n\r\n" : c == ' ' ? "\t " : std::string(1, c);
    EXPECT_EQ(problem->load(saved)->summary(), problem->load(clean)->summary());
  }
}

TEST_P(Conformance, RefusesDamagedTestsWithALine) {
  EXPECT_THROW(problem->load(""), InputError);
  for (long round = 0; round < 500; ++round) {
    std::string text = small_test(round % 50);
    const std::size_t place = random.below(text.size());
    text.replace(place, random.below(4), random.pick<std::string>({"", "x", " -1 ", "99999999999", "\n7"}));
    try {
      problem->load(text);
    } catch (const InputError& error) {
      EXPECT_EQ(std::string(error.what()).rfind("line ", 0), 0U) << error.what();
    }
  }
}

TEST_P(Conformance, RejectsSilenceAndNonsenseWithAReason) {
  const auto test = problem->load(small_test(0));
  for (const std::string& output : {std::string(), std::string("\x1b[2J\n"), std::string(100'000, '7')}) {
    ScriptedChannel channel(output);
    const Outcome outcome = test->make_referee()->play(channel);
    EXPECT_EQ(outcome.kind, Outcome::Kind::reject);
    EXPECT_NE(outcome.message, "");
    EXPECT_LT(outcome.message.size(), 300U);
    EXPECT_EQ(outcome.message.find('\x1b'), std::string::npos);
  }
}

TEST_P(Conformance, TheSameOutputDrawsTheSameReplies) {
  for (long round = 0; round < 200; ++round) {
    const auto test = problem->load(small_test(round));
    std::string output;
    for (int token = 0; token < 40; ++token) output += std::to_string(random.between(-1, 4)) + "\n";
    ScriptedChannel first(output);
    ScriptedChannel second(output);
    EXPECT_EQ(test->make_referee()->play(first).explanation(),
              test->make_referee()->play(second).explanation());
    EXPECT_EQ(first.sent(), second.sent());
  }
}

TEST_P(Conformance, AViewCopesWithAnyOutputAndAnyCut) {
  const auto view = problem->make_view();
  if (!view) GTEST_SKIP() << "the problem has no view";
  EXPECT_FALSE(view->replay({}, ""));
  EXPECT_FALSE(view->replay(parse_transcript("<another protocol\n>1\n"), ""));
  const auto test = problem->load(view->lesson(random));
  for (int round = 0; round < 300; ++round) {
    std::string output;
    for (int token = 0; token < 20; ++token) output += std::to_string(random.between(0, 5)) + "\n";
    output.insert(random.below(output.size()), random.pick<std::string>({"", "-", "\xff\"", "99999999999"}));
    ScriptedChannel channel(output);
    const std::string message = test->make_referee()->play(channel).explanation();
    Transcript transcript(1);
    transcript[0].add_input(channel.sent());
    transcript[0].add_output(output);
    ASSERT_TRUE(view->replay(transcript, message)) << output;

    const std::string text = to_text(transcript);
    const Transcript cut = parse_transcript(text.substr(0, random.below(text.size())));
    EXPECT_NO_THROW(view->replay(cut, message));
    EXPECT_NO_THROW(view->draw(cut));
  }
}

TEST_P(Conformance, ShrinkingKeepsTestsValidAndEnds) {
  for (long round = 0; round < 300; round += 30) {
    auto simpler = problem->shrink(small_test(round), random);
    for (int steps = 0; !simpler.empty(); ++steps) {
      ASSERT_LT(steps, 2000);
      const std::string text = random.pick(simpler);
      ASSERT_NO_THROW(problem->load(text)) << text;
      simpler = problem->shrink(text, random);
    }
  }
}

TEST_P(Conformance, FailingEveryTestScoresNothing) {
  const std::vector<TestScore> tests = {{Verdict::WA, 0, problem->load(small_test(0))->groups()}};
  const Total total = problem->total(tests);
  EXPECT_EQ(total.score, 0);
  EXPECT_GT(total.max_score, 0);
}

TEST_P(Conformance, ItsSamplesAreWhatTheRefereePlays) {
  const Files files = GetParam().files;
  for (const File& file : files) {
    if (!file.name.ends_with(".interaction")) continue;
    const std::string input_name = std::string(file.name.substr(0, file.name.rfind('.'))) + ".in";
    const auto input = std::ranges::find(files, input_name, &File::name);
    ASSERT_NE(input, files.end()) << input_name;
    const auto test = problem->load(input->content);
    const auto referee = test->make_referee();
    int passes_left = problem->passes();
    for (const Exchange& pass : parse_transcript(file.content)) {
      ScriptedChannel channel(pass.output());
      EXPECT_EQ(referee->play(channel).kind,
                --passes_left > 0 ? Outcome::Kind::next_pass : Outcome::Kind::accept);
      EXPECT_EQ(channel.sent(), pass.input()) << file.name;
    }
    EXPECT_EQ(passes_left, 0) << file.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, Conformance, testing::ValuesIn(catalog().begin(), catalog().end()),
                         [](const auto& entry) { return std::string(entry.param.name); });

}  // namespace
}  // namespace kit

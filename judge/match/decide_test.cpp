#include "judge/match/decide.hpp"

#include <gtest/gtest.h>

#include <csignal>

namespace judge {
namespace {

TEST(Decide, FollowsTheVerdictTable) {
  using enum Verdict;
  using Limit = Ending::Limit;
  const auto accept = kit::Outcome::accept(1, "");
  const auto partial = kit::Outcome::partial(0.3, "", "");
  const auto reject = kit::Outcome::reject("", "");
  const Ending killed{.signal = SIGKILL};
  const std::vector<std::pair<PassFacts, Verdict>> table = {
      {{.outcome = accept}, AC},
      {{.outcome = kit::Outcome::next_pass("")}, AC},
      {{.outcome = partial}, PARTIAL},
      {{.outcome = accept, .ending = {.cpu_seconds = 1, .memory_kib = 64 << 10}}, AC},
      // The referee rejects something that was written.
      {{.outcome = reject, .ending = killed}, WA},
      {{.outcome = reject, .ending = {.exit_code = 1}}, WA},
      {{.outcome = reject, .ending = {.cpu_seconds = 1.01}}, TLE},
      {{.outcome = reject, .ending = {.memory_kib = (64 << 10) + 1}}, MLE},
      // The output ends early.
      {{.outcome = reject, .output_ended = true}, WA},
      {{.outcome = reject, .output_ended = true, .ending = {.exit_code = 1}}, RE},
      {{.outcome = reject, .output_ended = true, .ending = {.signal = SIGSEGV}}, RE},
      {{.outcome = reject, .output_ended = true, .ending = {.signal = SIGSEGV, .memory_kib = 65 << 10}}, MLE},
      {{.outcome = reject, .output_ended = true, .ending = {.stopped_at = Limit::cpu, .signal = SIGKILL}},
       TLE},
      {{.outcome = reject, .output_ended = true, .ending = {.stopped_at = Limit::threads, .signal = SIGKILL}},
       RE},
      {{.outcome = reject, .output_ended = true, .cutoff = Cutoff::idle, .ending = killed}, ILE},
      {{.outcome = reject, .output_ended = true, .cutoff = Cutoff::asleep, .ending = killed}, TLE},
      {{.outcome = reject, .output_ended = true, .cutoff = Cutoff::output, .ending = killed}, OLE},
      // The referee accepts.
      {{.outcome = accept, .extra_output = "7", .ending = killed}, WA},
      {{.outcome = accept, .ending = {.exit_code = 1}}, RE},
      {{.outcome = partial, .ending = {.signal = SIGABRT}}, RE},
      {{.outcome = accept, .ending = {.cpu_seconds = 1.01}}, TLE},
      {{.outcome = accept, .cutoff = Cutoff::output}, OLE},
      // Killed while idle, its last digits look like a whole answer.
      {{.outcome = accept, .output_ended = true, .cutoff = Cutoff::idle, .ending = killed}, ILE},
  };
  for (const auto& row : table) {
    EXPECT_EQ(kit::name_of(decide(row.first, {1, 64}).verdict), kit::name_of(row.second))
        << "row " << &row - table.data();
  }
}

TEST(Decide, PlacesACrashWhereTheRefereeWas) {
  const PassFacts facts{.outcome = kit::Outcome::reject("run 1, game 2, move 3", "the output ended"),
                        .output_ended = true,
                        .ending = {.exit_code = 7}};
  EXPECT_EQ(decide(facts, {}).message, "run 1, game 2, move 3: the program exited with status 7");
}

}  // namespace
}  // namespace judge

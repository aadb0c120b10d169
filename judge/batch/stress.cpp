#include "judge/batch/stress.hpp"

#include <atomic>
#include <chrono>
#include <map>

#include "judge/base/crypto.hpp"
#include "judge/match/match.hpp"

namespace judge {
namespace {

auto time_is_up_after(double seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  return [deadline] { return std::chrono::steady_clock::now() > deadline; };
}

}  // namespace

TestResult StressHunt::judge_text(const std::string& test) const {
  return play_match(*problem_.load(test), program_, limits_).result;
}

std::optional<Counterexample> StressHunt::search(const Workers& workers, double seconds) {
  const auto time_is_up = time_is_up_after(seconds);
  std::atomic<long> rounds = 0;
  std::atomic<bool> over = false;
  std::mutex mutex;
  std::map<long, Counterexample> failures;
  workers.for_each(workers.jobs(), [&](std::size_t /*worker*/) {
    const CpuClaim cpu;
    while (!over) {
      const long round = rounds++;
      KeyedRandom random({"stress", seed_, std::to_string(round)});
      Counterexample candidate{problem_.generate_small(round, random)};
      candidate.result = judge_text(candidate.test);
      const bool failed = candidate.result.verdict != Verdict::AC;
      if (failed || time_is_up()) over = true;
      const std::lock_guard lock(mutex);
      if (failed) failures.emplace(round, std::move(candidate));
    }
  });
  cases_ = rounds;
  if (failures.empty()) return std::nullopt;
  return failures.begin()->second;
}

Counterexample StressHunt::shrink(Counterexample found, double seconds) const {
  const auto time_is_up = time_is_up_after(seconds);
  const CpuClaim cpu;
  KeyedRandom random({"shrink", seed_});
  for (bool smaller = true; smaller;) {
    smaller = false;
    for (std::string& test : problem_.shrink(found.test, random)) {
      if (time_is_up()) return found;
      TestResult result = judge_text(test);
      smaller = result.verdict == found.result.verdict;
      if (!smaller) continue;
      found = {std::move(test), std::move(result)};
      break;
    }
  }
  return found;
}

}  // namespace judge

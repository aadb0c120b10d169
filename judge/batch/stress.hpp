#pragma once

#include <optional>
#include <string>

#include "judge/batch/workers.hpp"

namespace judge {

struct Counterexample {
  std::string test;
  TestResult result;
};

// Hunts for a small test that a program fails.
class StressHunt {
 public:
  StressHunt(const kit::Problem& problem, const Program& program, kit::Limits limits, std::string seed)
      : problem_(problem), program_(program), limits_(limits), seed_(std::move(seed)) {}

  // The failure of the earliest round, so that a seed finds the same one however many CPUs search.
  std::optional<Counterexample> search(const Workers& workers, double seconds);
  // Simplifies it for as long as it keeps its verdict, or until the time is up.
  Counterexample shrink(Counterexample found, double seconds) const;

  long cases() const { return cases_; }

 private:
  TestResult judge_text(const std::string& test) const;

  const kit::Problem& problem_;
  const Program& program_;
  kit::Limits limits_;
  std::string seed_;
  long cases_ = 0;
};

}  // namespace judge

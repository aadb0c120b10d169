#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/batch/batch.hpp"

namespace judge {

// One job on its way from source to saved result. A failure to write to the folder throws.
class Attempt {
 public:
  // Takes over what stands of an earlier result, and builds the program if a test is left.
  Attempt(const Batch& batch, const Job& job);

  // Empty if the program could not be built.
  const std::vector<std::size_t>& tests_to_judge() const { return tests_to_judge_; }
  // Thread-safe.
  void judge(std::size_t test);
  // Once all tests are judged: totals and saves the result.
  const Result& finish();

 private:
  using Clock = std::chrono::steady_clock;
  struct Example {
    std::size_t test;
    Evidence evidence;
  };

  void build();
  Result result_so_far() const;

  const Batch& batch_;
  const Job& job_;
  Result result_;
  bool runnable_ = true;
  std::shared_ptr<const Program> program_;
  std::vector<std::size_t> tests_to_judge_;
  bool wants_example_ = false;

  std::mutex mutex_;
  TestSlots slots_;
  // The first passing test, held back until the end so that the choice does not depend on timing.
  std::optional<Example> example_;
  Clock::time_point saved_at_;
};

}  // namespace judge

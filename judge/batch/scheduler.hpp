#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "judge/batch/batch.hpp"

namespace judge {

// Both are called from the workers' threads.
struct Observer {
  std::function<void(std::size_t steps)> advanced;
  std::function<void(const Result&)> finished;
};

// What Observer::advanced adds up to: a step for each build and each test.
std::size_t count_steps(const std::vector<Job>& jobs);

// Judges a backlog whose tests are prepared, and saves each result.
void judge_jobs(const Batch& batch, const std::vector<Job>& jobs, const Observer& observer);

}  // namespace judge

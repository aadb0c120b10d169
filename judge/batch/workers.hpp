#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>

#include "judge/batch/cpu_claim.hpp"
#include "judge/match/task.hpp"
#include "judge/toolchain/toolchain.hpp"

namespace judge {

// Runs work in parallel without letting that change a verdict.
class Workers {
 public:
  explicit Workers(int jobs) : jobs_(jobs) {}
  int jobs() const { return jobs_; }

  // Calls work(0) to work(count - 1), begun in that order, on up to jobs() threads. After an
  // exception no more are begun, and that of the lowest index is rethrown.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;

  Build build(const Toolchain& toolchain, const Source& source);

  // Prepares and judges one test, with referee and contestant on one CPU that is theirs alone
  // if any is free. A test that ends near its time limit beside other work is judged again alone.
  // The judge's own failure comes back as JE; InputError and Interrupted pass through.
  Played judge(const Task& task, std::size_t test, const Program& program, bool record);

 private:
  class Turn;

  int jobs_;
  std::mutex mutex_;
  std::condition_variable changed_;
  int running_ = 0;
  int wanting_quiet_ = 0;
  std::size_t begun_ = 0;
};

}  // namespace judge

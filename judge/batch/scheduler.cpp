// Each worker builds a submission and judges its tests, then takes the next. Once none is left to
// take, it helps with the tests of the others. So the CPUs stay busy to the end, while no more
// programs, with their launchers and descriptors, are alive than there are workers.
#include "judge/batch/scheduler.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>

#include "judge/base/interrupt.hpp"
#include "judge/batch/attempt.hpp"

namespace judge {
namespace {

class Scheduler {
 public:
  Scheduler(const Batch& batch, const std::vector<Job>& jobs, const Observer& observer)
      : batch_(batch), jobs_(jobs), observer_(observer) {}

  void work() {
    try {
      while (const Job* job = take_job()) judge_tests(start(*job));
      while (const auto running = wait_for_tests()) judge_tests(running);
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      failed_ = true;
      changed_.notify_all();
      throw;
    }
  }

 private:
  struct Running {
    Running(const Batch& batch, const Job& job) : attempt(batch, job) {}
    std::size_t size() const { return attempt.tests_to_judge().size(); }

    Attempt attempt;
    std::size_t begun = 0;
    std::size_t ended = 0;
  };

  const Job* take_job() {
    const std::scoped_lock lock(mutex_);
    return failed_ || taken_ == jobs_.size() ? nullptr : &jobs_[taken_++];
  }

  std::shared_ptr<Running> start(const Job& job) {
    throw_if_interrupted();
    auto running = std::make_shared<Running>(batch_, job);
    observer_.advanced(1 + job.tests_left - std::min(job.tests_left, running->size()));
    if (running->size() == 0) observer_.finished(running->attempt.finish());

    const std::scoped_lock lock(mutex_);
    ++started_;
    if (running->size() > 0) open_.push_back(running);
    changed_.notify_all();
    return running;
  }

  // Null when no test is left to begin, nor can come from a build.
  std::shared_ptr<Running> wait_for_tests() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return failed_ || !open_.empty() || started_ == jobs_.size(); });
    return failed_ || open_.empty() ? nullptr : open_.front();
  }

  void judge_tests(const std::shared_ptr<Running>& running) {
    std::unique_lock lock(mutex_);
    while (!failed_ && running->begun < running->size()) {
      const std::size_t test = running->attempt.tests_to_judge()[running->begun++];
      if (running->begun == running->size()) open_.remove(running);
      lock.unlock();
      running->attempt.judge(test);
      observer_.advanced(1);
      lock.lock();
      if (++running->ended == running->size()) {
        lock.unlock();
        return observer_.finished(running->attempt.finish());
      }
    }
  }

  const Batch& batch_;
  const std::vector<Job>& jobs_;
  const Observer& observer_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t taken_ = 0;
  std::size_t started_ = 0;
  std::list<std::shared_ptr<Running>> open_;  // those with a test that is not begun
  bool failed_ = false;
};

}  // namespace

std::size_t count_steps(const std::vector<Job>& jobs) {
  std::size_t steps = 0;
  for (const Job& job : jobs) steps += 1 + job.tests_left;
  return steps;
}

void judge_jobs(const Batch& batch, const std::vector<Job>& jobs, const Observer& observer) {
  Scheduler scheduler(batch, jobs, observer);
  batch.workers.for_each(batch.workers.jobs(), [&](std::size_t /*worker*/) { scheduler.work(); });
}

}  // namespace judge

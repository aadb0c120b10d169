#include "judge/batch/workers.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "judge/base/interrupt.hpp"
#include "judge/match/decide.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

// Work on the other CPUs slows a program through shared caches and cores.
bool near_time_limit(const TestResult& result, const kit::Limits& limits) {
  const double share = result.cpu_seconds / limits.cpu_seconds;
  return share > 0.9 && share < cpu_overrun;
}

Played play_pinned(const Task& task, std::size_t test, const Program& program, bool record) {
  const CpuClaim cpu;
  return task.play(test, program, record);
}

}  // namespace

// A stretch of work, beside others or alone. One that wants quiet holds back all new ones.
class Workers::Turn {
 public:
  Turn(Workers& workers, bool alone) : workers_(workers), alone_(alone) {
    std::unique_lock lock(workers_.mutex_);
    if (alone_) ++workers_.wanting_quiet_;
    workers_.changed_.wait(lock, [&] { return (alone_ ? workers_.running_ : workers_.wanting_quiet_) == 0; });
    joined_others_ = workers_.running_++ > 0;
    number_ = ++workers_.begun_;
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    const std::lock_guard lock(workers_.mutex_);
    --workers_.running_;
    if (alone_) --workers_.wanting_quiet_;
    workers_.changed_.notify_all();
  }

  bool had_company() const {
    const std::lock_guard lock(workers_.mutex_);
    return joined_others_ || workers_.begun_ != number_;
  }

 private:
  Workers& workers_;
  bool alone_;
  bool joined_others_ = false;
  std::size_t number_ = 0;
};

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  std::atomic<std::size_t> next = 0;
  std::mutex failure_mutex;
  std::size_t failed_index = count;
  std::exception_ptr failure;
  const auto take_work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        throw_if_interrupted();
        work(index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(failure_mutex);
        if (index < failed_index) failure = std::current_exception();
        failed_index = std::min(failed_index, index);
      }
    }
  };
  {
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min<std::size_t>(jobs_, count)) others.emplace_back(take_work);
    take_work();
  }
  if (failure) std::rethrow_exception(failure);
}

Build Workers::build(const Toolchain& toolchain, const Source& source) {
  const Turn turn(*this, false);
  return toolchain.build(source);
}

Played Workers::judge(const Task& task, std::size_t test, const Program& program, bool record) {
  const TestInfo& info = task.tests()[test];
  Played played;
  try {
    bool doubtful = false;
    {
      const Turn turn(*this, false);
      task.prepare(test);
      played = play_pinned(task, test, program, record);
      doubtful = near_time_limit(played.result, task.limits()) && turn.had_company();
    }
    if (doubtful) {
      spdlog::debug("test {} took {:.3f} s; measuring it again alone", info.name, played.result.cpu_seconds);
      const Turn turn(*this, true);
      played = play_pinned(task, test, program, record);
    }
  } catch (const kit::InputError&) {
    throw;
  } catch (const std::exception& failure) {
    played = {};
    played.result.message = failure.what();
    played.result.groups = task.groups(test);
  }
  played.result.name = info.name;
  played.result.key = info.key;
  return played;
}

}  // namespace judge

#include "judge/batch/workers.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace judge {
namespace {

TEST(Workers, DoEachPieceOnce) {
  std::vector<std::atomic<int>> done(1000);
  Workers(4).for_each(done.size(), [&](std::size_t index) { ++done[index]; });
  EXPECT_EQ(std::count(done.begin(), done.end(), 1), 1000);
}

TEST(Workers, ReportTheEarliestFailure) {
  try {
    Workers(4).for_each(1000, [](std::size_t index) {
      if (index >= 10) throw std::runtime_error(std::to_string(index));
    });
    FAIL();
  } catch (const std::runtime_error& failure) {
    EXPECT_STREQ(failure.what(), "10");
  }
}

TEST(CpuClaim, PinsAThreadAndThenFreesIt) {
  const int cpus = available_cpus();
  // Other tests' judges may hold every seat for a moment.
  bool pinned = false;
  for (int attempt = 0; attempt < 6000 && !pinned; ++attempt) {
    const CpuClaim claim;
    pinned = available_cpus() == 1;
    if (!pinned) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_TRUE(pinned);
  EXPECT_EQ(available_cpus(), cpus);
}

}  // namespace
}  // namespace judge

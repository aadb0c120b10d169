// scripts/slurm-test runs all of this against a real cluster.
#include "judge/batch/slurm.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace judge {
namespace {

TEST(Slurm, ArrayIndexesJoinRuns) {
  EXPECT_EQ(array_indexes({4}), "4");
  EXPECT_EQ(array_indexes({1, 2, 3, 7, 9, 10}), "1-3,7,9-10");
}

TEST(Slurm, TheShardGetsEveryWordUnchanged) {
  const TempFolder temp;
  const std::vector<std::string> words = {"[%s]", "it's $(id) `x`\n\\", "--slurm", "3", "", "*"};
  write_file(temp.path() / "script", shard_script("/usr/bin/printf", temp.path(), {words, 3, 0}));
  const std::string command = "cd " + temp.path().string() + " && SLURM_ARRAY_TASK_ID=2 sh script >output";
  ASSERT_EQ(std::system(command.c_str()), 0);
  EXPECT_EQ(read_file(temp.path() / "output"), "[it's $(id) `x`\n\\][--shard][2/3][-j][1][][*]");
}

}  // namespace
}  // namespace judge

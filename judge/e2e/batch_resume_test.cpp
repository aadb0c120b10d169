// Batches that are killed, run out of room or are split must end like one that ran through.
#include <csignal>
#include <fstream>

#include "judge/e2e/batch_contest.hpp"

namespace judge::e2e {
namespace {

class BatchResume : public ContestTest {
 protected:
  std::size_t saved_results() const {
    return fs::exists(path("out/results")) ? files_below(path("out/results")).size() : 0;
  }

  // The contestant that runs below this process, or 0.
  static pid_t contestant_below(pid_t process) {
    const fs::path folder = "/proc/" + std::to_string(process);
    std::error_code gone;
    if (fs::read_symlink(folder / "exe", gone).filename() == "program") return process;
    for (fs::directory_iterator thread(folder / "task", gone); thread != fs::end(thread);
         thread.increment(gone)) {
      std::ifstream children(thread->path() / "children");
      for (pid_t child = 0; children >> child;) {
        if (const pid_t found = contestant_below(child)) return found;
      }
    }
    return 0;
  }
};

TEST_F(BatchResume, AfterSigkillNothingIsLostOrCountedTwice) {
  for (int i = 0; i < 6; ++i) {
    write("subs/slow" + std::to_string(i) + ".c", cop("usleep(2000" + std::to_string(i) + ") - 1", "R"));
  }
  nlohmann::json saved;
  for (const std::size_t results : {1, 4, 6}) {
    const pid_t process = start(batch_command({"-j", "2"}));
    EXPECT_TRUE(eventually([&] { return saved_results() >= results; }));
    kill(process, SIGKILL);
    finish(process);
    const Finished report = judge({"report", "out", "--json"});
    saved = by_submission(report);
    EXPECT_EQ(saved.size() + report.json()["pending"].size(), 9);
  }
  const nlohmann::json resumed = batch();
  EXPECT_EQ(judged_again(resumed, saved), Names());
  EXPECT_EQ(without_measurements(resumed), without_measurements(batch({"-j", "1"}, "whole")));
}

TEST_F(BatchResume, TheFinishedTestsOfASlowSubmissionSurvive) {
  fs::remove_all(path("subs"));
  write("subs/slow.c", cop("usleep(N == 2 ? 1100000 : N == 5 ? 300000 : 0) - 1", "R"));
  const pid_t process = start(batch_command({"-j", "1"}));
  ASSERT_TRUE(eventually([&] { return saved_results() == 1; }));
  kill(process, SIGKILL);
  finish(process);
  const auto first =
      nlohmann::json::parse(read_file(files_below(path("out/results"))[0]))["result"]["tests"][0];
  EXPECT_EQ(batch()["slow.c"]["tests"][0], first);
}

TEST_F(BatchResume, AContestantKilledFromOutsideIsNotBlamed) {
  fs::remove_all(path("subs"));
  write("subs/slow.c", cop("usleep(N == 2 ? 400000 : 0) + (N == 5 ? -1 : 0)", "R"));
  const pid_t process = start(batch_command({"-j", "1", "--json"}));
  pid_t contestant = 0;
  ASSERT_TRUE(eventually([&] { return (contestant = contestant_below(process)) != 0; }));
  kill(contestant, SIGKILL);
  EXPECT_EQ(by_submission(finish(process))["slow.c"]["verdict"], "AC");
}

TEST_F(BatchResume, AfterAFullDiskAtAnyMoment) {
  if (execute({"unshare", "-rm", "mount", "-t", "tmpfs", "disk", "tests"}).status != 0) {
    GTEST_SKIP() << "cannot mount a small disk here";
  }
  const nlohmann::json whole = without_measurements(batch({}, "whole"));
  fs::create_directory(path("disk"));
  // Each file takes a page, so each size fails at another write.
  for (int pages = 1; pages < std::ssize(files_below(path("whole"))); ++pages) {
    Words command = {"unshare",
                     "-rm",
                     "sh",
                     "-c",
                     R"(mount -t tmpfs -o nr_blocks="$0" disk disk; "$@" >/dev/null; echo "status $?" >&2
                        mount -o remount,size=9m disk; exec "$@")",
                     std::to_string(pages)};
    for (const std::string& word : batch_command({"--json"}, "disk/out")) command.push_back(word);
    const Finished finished = execute(command);
    EXPECT_THAT(finished.err, HasSubstr("No space left on device\nstatus 3\n")) << pages;
    ASSERT_EQ(finished.status, 0) << finished;
    EXPECT_EQ(without_measurements(by_submission(finished)), whole) << pages;
  }
}

TEST_F(BatchResume, ShardsAddUpToOneMachine) {
  write("subs/twin.c", catcher);
  const nlohmann::json first = batch({"--shard", "1/2"});
  const Finished halfway = judge({"report", "out"});
  EXPECT_THAT(halfway.out, testing::ContainsRegex("bob.c +- +pending"));
  EXPECT_THAT(halfway.err, HasSubstr("not final"));
  EXPECT_EQ(first.size(), 3);
  EXPECT_EQ(batch({"--shard", "2/2"}).size(), 1);
  EXPECT_EQ(batch({"--shard", "9/9"}).size(), 0);
  EXPECT_EQ(without_measurements(by_submission(judge({"report", "out", "--json"}))),
            without_measurements(batch({}, "whole")));
}

TEST_F(BatchResume, ShardsThatStartTogetherShareOneFreshSeed) {
  const Words command = {program(), "batch", "spy", "subs", "--set", "m=8", "--json", "--out"};
  const auto with = [&](Words more) {
    more.insert(more.begin(), command.begin(), command.end());
    return more;
  };
  for (const char* name : {"ada/cop.c", "bob.c", "cy.c"}) {
    write(std::string("subs/") + name, std::string("int main() {} // ") + name);
  }
  const std::vector<pid_t> shards = {start(with({"out", "--shard", "1/3"})),
                                     start(with({"out", "--shard", "2/3"})),
                                     start(with({"out", "--shard", "3/3"}))};
  for (const pid_t shard : shards) EXPECT_EQ(finish(shard).status, 0);
  const Finished rerun = execute(with({"out"}));
  EXPECT_THAT(rerun.err, HasSubstr("3 already judged, 0 to judge"));

  const std::string seed = read("out/secret/seed.txt").substr(0, 64);
  EXPECT_THAT(rerun.out + rerun.err, Not(HasSubstr(seed)));
  const nlohmann::json results = without_measurements(by_submission(rerun));
  EXPECT_EQ(without_measurements(by_submission(execute(with({"same", "--seed", seed})))), results);
  EXPECT_NE(without_measurements(by_submission(execute(with({"other"})))), results);
}

}  // namespace
}  // namespace judge::e2e

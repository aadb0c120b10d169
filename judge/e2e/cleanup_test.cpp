#include <csignal>

#include "judge/e2e/samples.hpp"
#include "judge/sandbox/procfs.hpp"

namespace judge::e2e {
namespace {

// The signal, and whether it comes while compiling.
class EndedJudge : public JudgeTest, public testing::WithParamInterface<std::tuple<int, bool>> {};

TEST_P(EndedJudge, LeavesNoProcessAndNoTemporaryFile) {
  const auto [signal, compiling] = GetParam();
  environment["XDG_CACHE_HOME"] = path("cache");
  write("map.in", cycle_map(5));
  const std::string source = compiling
                                 ? write("slow.c", R"(asm(".rept 999999\n.rept 999999\n.endr\n.endr");)")
                                 : write("sleeps.c", "#include <unistd.h>\nint main(void) { pause(); }");
  const pid_t process =
      start({program(), "run", "coprobber", source, "--tests", "map.in", "--time-limit", "1000"});

  const Procfs procfs;
  std::vector<std::string> started;
  ASSERT_TRUE(eventually([&, wanted = std::string(compiling ? "as\n" : "program\n")] {
    started = procfs.descendants(std::to_string(process), 100);
    return std::ranges::any_of(started, [&](auto& pid) { return procfs.read(pid + "/comm") == wanted; });
  }));
  kill(process, signal);
  EXPECT_EQ(finish(process).status, 128 + signal);

  const auto all_gone = [&] {
    return std::ranges::all_of(
        started, [&](auto& pid) { return std::strchr("XZ", procfs.stat_fields(pid)[0]) != nullptr; });
  };
  if (signal == SIGKILL) {
    EXPECT_TRUE(eventually(all_gone));
    // Nothing can tidy up after SIGKILL but the next compile.
    EXPECT_EQ(judge({"run", "coprobber", write("cop.c", gives_up_in_c), "--tests", "map.in"}).status, 0);
  }
  EXPECT_TRUE(all_gone());
  EXPECT_TRUE(fs::is_empty(path("cache/judge/drafts")));
  EXPECT_TRUE(fs::is_empty(environment["TMPDIR"]));
}

INSTANTIATE_TEST_SUITE_P(Signals, EndedJudge,
                         testing::Combine(testing::Values(SIGINT, SIGTERM, SIGKILL), testing::Bool()));

}  // namespace
}  // namespace judge::e2e

#include "judge/report/progress.hpp"

#include <gmock/gmock.h>
#include <pty.h>

#include <thread>

#include "judge/base/descriptor.hpp"

namespace judge {
namespace {

// What arrives at `reader` when one of two submissions is judged. Closes both descriptors.
std::string progress_seen(int reader, int writer) {
  std::FILE* stream = fdopen(writer, "w");
  {
    Progress progress(2, 10, stream);
    progress.report(1, "ada.cpp: AC");
    std::this_thread::sleep_for(std::chrono::milliseconds(110));  // the bar is not redrawn sooner
    progress.advance(5);
  }
  std::fclose(stream);
  const Descriptor source(reader);
  std::string text;
  for (char letter = 0; read(source.get(), &letter, 1) == 1;) text += letter;
  return text;
}

TEST(Progress, IsABarWithAnEstimateOnATerminal) {
  setenv("TERM", "xterm", 1);
  int screen = 0;
  int terminal = 0;
  ASSERT_EQ(openpty(&screen, &terminal, nullptr, nullptr, nullptr), 0);
  EXPECT_THAT(progress_seen(screen, terminal),
              testing::ContainsRegex("\\[#{15} {15}\\]  50%  1/2  about [0-9]+ s left\r\x1b\\[K$"));
}

TEST(Progress, IsPlainLinesElsewhere) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  EXPECT_EQ(progress_seen(ends[0], ends[1]), "[1/2] ada.cpp: AC\n");
}

TEST(Progress, RoundsLongDurations) {
  EXPECT_EQ(rough_duration(0.2), "1 s");
  EXPECT_EQ(rough_duration(700), "12 min");
  EXPECT_EQ(rough_duration(7500), "2 h 05 min");
}

}  // namespace
}  // namespace judge

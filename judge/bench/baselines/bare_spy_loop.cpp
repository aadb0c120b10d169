// The floor for a spy test: run 1 over bare pipes, with no sandbox, limits or transcript.
//
//   bare_spy_loop TESTFILE PROGRAM
#include <sys/wait.h>

#include <fstream>

#include "judge/base/descriptor.hpp"
#include "protocols/spy/referee.hpp"

namespace {

class BareChannel final : public kit::Channel {
 public:
  BareChannel(int input, int output) : input_(input), output_(output) {}

 private:
  void send(std::string_view text) override { judge::write_all(input_, text, "write"); }
  void send_end() override {}
  std::string_view receive() override {
    return {buffer_.data(),
            static_cast<std::size_t>(judge::checked(read(output_, buffer_.data(), buffer_.size()), "read"))};
  }

  int input_;
  int output_;
  std::array<char, 4096> buffer_{};
};

}  // namespace

int main(int argc, char** argv) try {
  std::string text;
  if (argc != 3 || !std::getline(std::ifstream(argv[1]), text, '\0')) return 2;
  const spy::Mission mission = spy::parse_mission(text);
  const spy::ScoreTable table = spy::parse_score_table(spy::contest_table);

  judge::Pipe input;
  judge::Pipe output;
  if (fork() == 0) {
    dup2(input.reader.get(), 0);
    dup2(output.writer.get(), 1);
    execv(argv[2], argv + 2);
    _exit(127);
  }
  output.writer.close();
  BareChannel channel(input.writer.get(), output.reader.get());
  const kit::Outcome outcome = spy::Referee(mission, table).play(channel);
  input.writer.close();
  wait(nullptr);
  return outcome.kind == kit::Outcome::Kind::next_pass ? 0 : 1;
} catch (const std::exception&) {
  return 2;
}

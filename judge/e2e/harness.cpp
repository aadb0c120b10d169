#include "judge/e2e/harness.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "judge/base/descriptor.hpp"

namespace judge::e2e {

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
  return stream << "exit status " << finished.status << "\nstdout:\n"
                << finished.out.substr(0, 4000) << "\nstderr:\n"
                << finished.err.substr(0, 4000);
}

JudgeTest::JudgeTest() {
  fs::create_directory(work_);
  fs::create_directory(root_.path() / "tmp");
  environment = {{"XDG_CACHE_HOME", JUDGE_TEST_CACHE},
                 {"XDG_CONFIG_HOME", path(".config")},
                 {"TMPDIR", root_.path() / "tmp"}};
}

std::string JudgeTest::program() { return JUDGE_PROGRAM; }

std::string JudgeTest::project_file(const std::string& name) { return JUDGE_SOURCE_DIR "/" + name; }

std::string JudgeTest::write(const std::string& name, std::string_view content) const {
  write_file(path(name), content);
  return name;
}

Finished JudgeTest::judge(Words words, std::string_view input) const {
  words.insert(words.begin(), program());
  return execute(words, input);
}

Finished JudgeTest::execute(const Words& command, std::string_view input) const {
  return finish(start(command, input));
}

pid_t JudgeTest::start(const Words& command, std::string_view input) const {
  const pid_t process = checked(fork(), "fork");
  if (process > 0) return process;

  const std::string streams = root_.path() / std::to_string(getpid());
  write_file(streams + ".in", input);
  dup2(open((streams + ".in").c_str(), O_RDONLY), 0);
  dup2(creat((streams + ".out").c_str(), 0600), 1);
  dup2(creat((streams + ".err").c_str(), 0600), 2);
  fs::current_path(work_);
  for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
  before_exec();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](auto& word) { return const_cast<char*>(word.c_str()); });
  execvp(arguments[0], arguments.data());
  std::perror(arguments[0]);
  _exit(127);
}

Finished JudgeTest::finish(pid_t process) const {
  int status = 0;
  checked(waitpid(process, &status, 0), "waitpid");
  const std::string streams = root_.path() / std::to_string(process);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams + ".out"),
          read_file(streams + ".err")};
}

bool JudgeTest::eventually(const std::function<bool()>& condition) {
  for (int attempt = 0; attempt < 6000; ++attempt) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace judge::e2e

// The floor for a transcript of two outside programs: a third process that only passes each line on.
// They must take strict turns, the first one first.
//
//   bare_relay FIRST ARGUMENT... = SECOND
#include <sys/wait.h>

#include <algorithm>

#include "judge/base/descriptor.hpp"

namespace {

struct Side {
  explicit Side(char** command) : pid(fork()) {
    if (pid == 0) {
      dup2(input.reader.get(), 0);
      dup2(output.writer.get(), 1);
      execv(command[0], command);
      _exit(127);
    }
    output.writer.close();
  }

  judge::Pipe input;
  judge::Pipe output;
  pid_t pid;
};

bool pass_on(const Side& from, const Side& to) {
  std::array<char, 4096> text;
  const ssize_t size = read(from.output.reader.get(), text.data(), text.size());
  return size > 0 && write(to.input.writer.get(), text.data(), size) == size;
}

}  // namespace

int main(int argc, char** argv) try {
  char** equals = std::find(argv, argv + argc, std::string_view("="));
  if (equals == argv + argc) return 2;
  *equals = nullptr;
  const Side first(argv + 1);
  const Side second(equals + 1);
  while (pass_on(first, second) && pass_on(second, first)) {
  }
  int status = 0;
  waitpid(first.pid, &status, 0);
  return WEXITSTATUS(status);
} catch (const std::exception&) {
  return 2;
}

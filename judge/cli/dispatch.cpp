#include "judge/cli/dispatch.hpp"

#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "judge/base/descriptor.hpp"
#include "judge/base/display.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/version.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/problems.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {

namespace {

std::vector<Command> all_commands() {
  return {
      run_command(),       //
      batch_command(),     //
      report_command(),    //
      gen_command(),       //
      validate_command(),  //
      stress_command(),    //
      play_command(),      //
      export_command(),    //
      doctor_command(),    //
  };
}

std::string overview(const std::vector<Command>& commands) {
  std::string text = "Judges interactive contest problems.\n\nUsage: judge COMMAND ...\n\n";
  for (const Command& command : commands) text += fmt::format("  {:<9} {}\n", command.name, command.summary);
  return text +
         fmt::format(
             "\nPROBLEM is {} or the path of a package.\n`judge COMMAND --help` gives a command's options.\n"
             "\nExample:\n  judge {}\n",
             fmt::join(builtin_names(), ", "), commands.front().examples.front());
}

// Undoes what the judge's parent may have left unusual.
void prepare_process() {
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) checked(open("/dev/null", O_RDWR), "/dev/null");
  }
  std::signal(SIGCHLD, SIG_DFL);
  // A closed pipe or a full quota is an error to handle, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  catch_interrupts();
  // Each worker holds about ten descriptors.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  spdlog::set_default_logger(spdlog::stderr_logger_mt("judge"));
  spdlog::set_pattern("%v");
}

ExitStatus dispatch(const std::vector<std::string>& words) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) {
    fmt::print(stderr, "{}", overview(commands));
    return exit_bad_input;
  }
  const std::string& first = words.front();
  if (first == "help" && words.size() > 1) return dispatch({words[1], "--help"});
  if (first == "help" || first == "--help" || first == "-h") {
    print(overview(commands));
    return exit_yes;
  }
  if (std::ranges::count(words, "--version") > 0) {
    print("judge " + version() + "\n");
    return exit_yes;
  }
  const auto command = std::ranges::find(commands, first, &Command::name);
  if (command == commands.end()) {
    std::vector<std::string> names;
    std::ranges::transform(commands, std::back_inserter(names),
                           [](auto& known) { return std::string(known.name); });
    throw kit::InputError(unknown_name("command", first, names));
  }
  std::optional<Arguments> arguments = parse_arguments(*command, words);
  if (!arguments) {
    print(help_text(*command));
    return exit_yes;
  }
  const ExitStatus status = command->run(std::move(*arguments));
  throw_if_interrupted();
  return status;
}

// So that the shell sees the cause, and a loop around the judge stops too.
int die_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  return 128 + signal;
}

}  // namespace

int run_command_line(const std::vector<std::string>& words) {
  try {
    prepare_process();
    return dispatch(words);
  } catch (const Interrupted& interrupt) {
    return die_by(interrupt.signal);
  } catch (const kit::InputError& error) {
    spdlog::error("judge: {}", printable_lines(error.what()));
    return exit_bad_input;
  } catch (const std::exception& error) {
    spdlog::error("judge: failed: {}", printable_lines(error.what()));
    return exit_judge_failed;
  }
}

}  // namespace judge

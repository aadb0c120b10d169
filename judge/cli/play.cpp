#include <csignal>
#include <iostream>

#include "judge/base/crypto.hpp"
#include "judge/cli/problems.hpp"
#include "judge/match/test_files.hpp"
#include "judge/play/dialogue.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

std::unique_ptr<const kit::Test> choose_lesson(const BuiltinProblem& problem, const kit::View* view,
                                               const TaskOptions& options) {
  if (options.tests.empty()) {
    KeyedRandom random({options.seed.empty() ? fresh_seed() : options.seed, problem.name(), "play"});
    return problem.rules().load(view ? view->lesson(random) : problem.rules().generate_small(0, random));
  }
  const std::vector<TestFile> files = find_test_files(options.tests);
  if (files.size() > 1)
    throw kit::InputError("play takes one test, but --tests names " + std::to_string(files.size()));
  return problem.load(files.front().path);
}

std::optional<std::string> read_typed_line() {
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  return line;
}

ExitStatus run_play(const Arguments& arguments) {
  // There is nothing to clean up, and the judge's own handlers would restart the read.
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_DFL);
  const BuiltinProblem problem = open_builtin(arguments);
  const auto view = problem.rules().make_view();
  const auto test = choose_lesson(problem, view.get(), arguments.task);
  print(Paint(stdout).bold(problem.rules().title()) + "\n");
  return play_by_hand(*test, view.get(), {print, read_typed_line}) ? exit_yes : exit_no;
}

}  // namespace

Command play_command() {
  return {.name = "play",
          .summary = "Take the contestant's seat, to learn the protocol",
          .operands = "PROBLEM",
          .least_operands = 1,
          .most_operands = 1,
          .options = {"tests", "seed"},
          .examples = {"play spy", "play coprobber --tests map.in"},
          .run = run_play};
}

}  // namespace judge

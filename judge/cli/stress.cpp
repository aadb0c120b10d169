#include "judge/batch/stress.hpp"

#include <spdlog/spdlog.h>
#include <spdlog/stopwatch.h>

#include "judge/base/crypto.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/problems.hpp"
#include "judge/report/findings.hpp"
#include "judge/report/terminal.hpp"

namespace judge {
namespace {

StressSummary hunt_and_save(const Arguments& arguments, const BuiltinProblem& problem,
                            const Program& program) {
  const fs::path folder = arguments.out.empty() ? fs::path() : output_folder(arguments);
  const std::string seed = arguments.task.seed.empty() ? random_hex(8) : arguments.task.seed;
  spdlog::debug("searching with --seed {}", seed);
  StressHunt hunt(problem.rules(), program, problem.limits(arguments.task), seed);
  const spdlog::stopwatch clock;
  const auto found = hunt.search(Workers(arguments.jobs), arguments.seconds);
  StressSummary summary{.cases = hunt.cases(), .seconds = clock.elapsed().count()};
  if (!found) return summary;

  constexpr double seconds_to_shrink = 3;
  const Counterexample smallest = hunt.shrink(*found, seconds_to_shrink);
  summary.verdict = smallest.result.verdict;
  summary.message = smallest.result.message;
  summary.test_summary = problem.rules().load(smallest.test)->summary();
  // Named by its content, so that it never replaces another.
  summary.file = folder / ("stress-" + digest({smallest.test}).substr(0, 8) + ".in");
  replace_file(summary.file, smallest.test);
  return summary;
}

ExitStatus stress_submission(const Arguments& arguments) {
  const BuiltinProblem problem = open_builtin(arguments);
  const Toolchain toolchain(!arguments.no_sandbox);
  Source source = read_submission(arguments, toolchain);
  problem.equip(source);
  const Build build = toolchain.build(source);
  const StressSummary summary = build.program ? hunt_and_save(arguments, problem, *build.program)
                                              : StressSummary{.verdict = Verdict::CE, .message = build.log};
  print(arguments.json ? stress_json(summary) : stress_text(summary));
  return summary.verdict == Verdict::AC ? exit_yes : exit_no;
}

}  // namespace

Command stress_command() {
  return {
      "stress",
      "Search small tests for one that a submission fails",
      "PROBLEM SUBMISSION",
      2,
      2,
      {"seconds", "out", "seed", "set", "time-limit", "memory-limit", "lang", "jobs", "json", "no-sandbox"},
      {"stress coprobber my_cop.cpp", "stress spy my_spy.cpp --seconds 60 --out failures/"},
      stress_submission};
}

}  // namespace judge

#include <spdlog/spdlog.h>

#include <mutex>

#include "judge/base/crypto.hpp"
#include "judge/base/display.hpp"
#include "judge/batch/results_folder.hpp"
#include "judge/batch/workers.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/results_view.hpp"
#include "judge/match/result_json.hpp"
#include "judge/report/terminal.hpp"

namespace judge {
namespace {

// Prints each test's line as soon as it and all before it have finished.
class TestLines {
 public:
  explicit TestLines(const Task& task) : waiting_(task.tests().size()) {
    for (const TestInfo& test : task.tests()) name_width_ = std::max(name_width_, test.name.size());
  }

  void add(std::size_t index, const TestResult& test) {
    const std::lock_guard lock(mutex_);
    waiting_[index] = test_line(test, name_width_, paint_);
    for (; printed_ < waiting_.size() && !waiting_[printed_].empty(); ++printed_) print(waiting_[printed_]);
  }

 private:
  Paint paint_{stdout};
  std::size_t name_width_ = 0;
  std::mutex mutex_;
  std::vector<std::string> waiting_;
  std::size_t printed_ = 0;
};

// The tests are made ready on the other CPUs while the compiler runs.
Build build_and_prepare(Workers& workers, const Toolchain& toolchain, const Source& source,
                        const Task& task) {
  Build build;
  workers.for_each(task.tests().size() + 1, [&](std::size_t step) {
    if (step == 0) {
      build = workers.build(toolchain, source);
    } else {
      task.prepare(step - 1);
    }
  });
  return build;
}

ExitStatus run_submission(Arguments arguments) {
  const bool practice = generates_tests(arguments) && arguments.task.seed.empty();
  if (practice) arguments.task.seed = practice_seed;
  const Toolchain toolchain(!arguments.no_sandbox);
  const std::unique_ptr<Task> task = open_task(arguments, toolchain);
  Source source = read_submission(arguments, toolchain);
  task->equip(source);
  const std::string key = digest({"run", toolchain.key(source)});
  std::optional<ResultsFolder> folder;
  if (!arguments.out.empty()) folder = ResultsFolder::create(arguments.out);
  if (practice) spdlog::info("Using the public practice set; --seed or --tests chooses other tests.");

  Workers workers(arguments.jobs);
  const Build build = build_and_prepare(workers, toolchain, source, *task);
  Result result{.problem = task->name(),
                .submission = arguments.operands[1],
                .language = source.language != nullptr ? source.language->name : "executable"};
  if (build.program) {
    TestLines lines(*task);
    result.tests.resize(task->tests().size());
    workers.for_each(result.tests.size(), [&](std::size_t index) {
      Played played = workers.judge(*task, index, *build.program, folder.has_value());
      if (folder) folder->keep(key, played.result, played.evidence);
      if (!arguments.json) lines.add(index, played.result);
      result.tests[index] = std::move(played.result);
    });
    conclude(result, *task);
  } else {
    conclude_unrun(result, *task, Verdict::CE, build.log);
  }

  if (folder) {
    folder->save(key, result);
    folder->save({result.problem,
                  arguments.task.seed,
                  arguments.task.settings,
                  task->limits(),
                  task->tests(),
                  {{result.submission, key}}});
  }
  print(arguments.json ? to_json(result) + "\n" : closing_lines(result, Paint(stdout)));
  if (folder) suggest_html_report(arguments.out);
  if (!result.scored()) return exit_judge_failed;
  return result.verdict == Verdict::AC ? exit_yes : exit_no;
}

}  // namespace

Command run_command() {
  return {"run",
          "Judge one submission",
          "PROBLEM SUBMISSION",
          2,
          2,
          {"out", "tests", "seed", "set", "time-limit", "memory-limit", "lang", "jobs", "json", "no-sandbox"},
          {"run spy my_spy.cpp", "run coprobber my_cop.py --tests maps/ --out debug/"},
          run_submission};
}

}  // namespace judge

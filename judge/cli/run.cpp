#include <spdlog/spdlog.h>

#include <mutex>

#include "judge/base/display.hpp"
#include "judge/batch/results_folder.hpp"
#include "judge/batch/workers.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/results_view.hpp"
#include "judge/match/result_json.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/input_error.hpp"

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

// Each run replaces the one before it, so that its transcripts are always in the same place.
const std::string run_key = "run";

ResultsFolder open_run_folder(const std::string& path) {
  ResultsFolder folder = ResultsFolder::create(path);
  const auto is_run = [](const Manifest::Entry& entry) { return entry.key == run_key; };
  if (folder.has_manifest() && !std::ranges::all_of(folder.manifest().entries, is_run)) {
    throw kit::InputError(path + ": holds the ranking of a batch; choose another folder");
  }
  return folder;
}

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
  toolchain.require_compiler(source);  // before anything is written
  std::optional<ResultsFolder> folder;
  if (!arguments.out.empty()) folder = open_run_folder(arguments.out);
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
      if (folder) folder->keep(run_key, played.result, played.evidence);
      if (!arguments.json) lines.add(index, played.result);
      result.tests[index] = std::move(played.result);
    });
    conclude(result, *task);
  } else {
    conclude_unrun(result, *task, Verdict::CE, build.log);
  }

  if (folder) {
    folder->save(run_key, result);
    folder->drop_other_evidence(run_key, result);
    folder->save({result.problem,
                  arguments.task.seed,
                  arguments.task.settings,
                  task->limits(),
                  task->tests(),
                  {{result.submission, run_key}}});
  }
  print(arguments.json ? to_json(result) + "\n" : closing_lines(result, Paint(stdout)));
  if (folder && build.program) {
    const fs::path kept = folder->path() / result.tests.front().evidence;
    spdlog::info("Each test's transcript and stderr are in {}", printable(kept.parent_path().native()));
  }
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

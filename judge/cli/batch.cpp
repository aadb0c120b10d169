#include "judge/batch/batch.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "judge/base/display.hpp"
#include "judge/cli/batch_judging.hpp"
#include "judge/cli/command.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/results_view.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

// From this many sources on, a precompiled header pays from the first.
constexpr std::size_t many_builds = 4;

Found find_batch_submissions(const Arguments& arguments, const Task& task, const Languages& languages) {
  Search search{.paths = {arguments.operands.begin() + 1, arguments.operands.end()},
                .whole_folders = task.own_submissions(),
                .results_folder = arguments.out,
                .language = arguments.language};
  if (search.paths.empty() && arguments.expect) search.paths = search.whole_folders;
  if (search.paths.empty()) throw kit::InputError("name the submissions, or a folder that holds them");
  return find_submissions(search, languages);
}

void require_submissions(std::size_t count, const std::vector<Manifest::Skipped>& skipped) {
  if (count > 0) return;
  fmt::print(stderr, "{}", skipped_text(skipped));
  throw kit::InputError("found no submission to judge; `judge doctor` lists the languages");
}

void narrow_to_shard(Roster& roster, Shard shard) {
  std::erase_if(roster.jobs, [&](const Job& job) { return !shard.holds(job); });
  std::set<std::string_view> keys;
  for (const Job& job : roster.jobs) keys.insert(job.key);
  const std::vector<Manifest::Entry> entries = std::exchange(roster.manifest.entries, {});
  const std::vector<fs::path> paths = std::exchange(roster.paths, {});
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (!keys.contains(entries[i].key)) continue;
    roster.manifest.entries.push_back(entries[i]);
    roster.paths.push_back(paths[i]);
  }
}

// `misses` has an entry for each submission.
bool show_misses(const Manifest& manifest, const std::vector<std::optional<std::string>>& misses, bool json) {
  std::string lines;
  std::size_t count = 0;
  for (std::size_t i = 0; i < misses.size(); ++i) {
    if (!misses[i]) continue;
    lines += "  " + printable(manifest.entries[i].submission + ": " + *misses[i]) + '\n';
    ++count;
  }
  const std::string text = fmt::format("\nAs expected: {} of {}.\n{}", misses.size() - count,
                                       kit::counted(std::ssize(misses), "submission"), lines);
  if (json) {
    fmt::print(stderr, "{}", text);
  } else {
    print(text);
  }
  return count > 0;
}

ExitStatus show_batch(const Batch& batch, const Roster& roster, const Arguments& arguments) {
  std::vector<std::optional<std::string>> misses(roster.paths.size(), "not judged");
  const ResultVisitor check = [&](std::size_t entry, const Result& result) {
    if (arguments.expect) misses[entry] = batch.task.check_expectation(roster.paths[entry], result);
  };
  const std::vector<Standing> standings = show_results(batch.folder, roster.manifest, batch.workers,
                                                       arguments.json ? View::json : View::table, check);
  if (arguments.json) fmt::print(stderr, "{}", skipped_text(roster.manifest.skipped));
  const bool missed = arguments.expect && show_misses(roster.manifest, misses, arguments.json);

  const auto unscored = std::ranges::count_if(standings, [](const Standing& row) { return !row.total; });
  if (unscored == 0) return missed ? exit_no : exit_yes;
  spdlog::error("{} of {} left without a score; run the same command again to judge only those.", unscored,
                kit::counted(std::ssize(standings), "submission"));
  return exit_judge_failed;
}

ExitStatus run_batch(Arguments arguments) {
  const Shard shard = Shard::parse(arguments.shard);
  const Keep keep = parse_keep(arguments.keep);
  const bool secret = generates_tests(arguments) && arguments.task.seed.empty();
  const bool shared = arguments.slurm > 0 || !arguments.shard.empty();
  if (arguments.slurm > 0 && !arguments.shard.empty()) {
    throw kit::InputError("--slurm makes its own shards; leave out --shard");
  }

  // The problem and the paths are checked before anything is written.
  Toolchain toolchain(!arguments.no_sandbox);
  if (secret) arguments.task.seed = practice_seed;
  std::unique_ptr<Task> task = open_task(arguments, toolchain);
  std::optional<TempFolder> scratch;
  if (arguments.out.empty()) {
    if (!arguments.expect || secret || shared) throw kit::InputError("batch needs --out DIR for its results");
    arguments.out = scratch.emplace().path();
  }
  Found found = find_batch_submissions(arguments, *task, toolchain.languages());
  require_submissions(found.submissions.size(), found.skipped);

  const ResultsFolder folder = ResultsFolder::create(arguments.out);
  if (secret) {
    arguments.task.seed = folder.drawn_seed();
    task = open_task(arguments, toolchain);
    spdlog::info("The tests come from the secret seed in {}.", printable(folder.drawn_seed_path().native()));
  }
  Workers workers(arguments.jobs);
  const Batch batch{*task, toolchain, folder, workers, scratch ? Keep::none : keep};
  Roster roster = make_roster(batch, std::move(found), arguments.task);
  require_submissions(roster.jobs.size(), roster.manifest.skipped);

  std::vector<Job> share;
  std::ranges::copy_if(roster.jobs, std::back_inserter(share),
                       [&](const Job& job) { return shard.holds(job); });
  const Backlog backlog = find_backlog(batch, share);
  // A malformed test stops the batch here, while the folder still shows the last good one.
  workers.for_each(backlog.tests.size(), [&](std::size_t i) { task->prepare(backlog.tests[i]); });
  if (!backlog.jobs.empty() && arguments.slurm == 0 && toolchain.confined()) require_confinement();
  folder.save(roster.manifest);

  narrow_to_shard(roster, shard);
  announce_backlog(roster, backlog);
  if (backlog.jobs.size() >= many_builds) toolchain.expect_many_builds();
  if (arguments.slurm > 0) {
    judge_on_slurm(batch, backlog, arguments);
  } else {
    judge_here(batch, backlog);
  }

  const ExitStatus status = show_batch(batch, roster, arguments);
  const std::string out = printable(arguments.out);
  if (shard.count > 1) {
    spdlog::info("This is shard {} of {}. For the whole ranking: judge report {}", shard.index, shard.count,
                 out);
  } else if (!scratch) {
    suggest_html_report(arguments.out);
  }
  return status;
}

}  // namespace

Command batch_command() {
  return {.name = "batch",
          .summary = "Score and rank a folder of submissions",
          .operands = "PROBLEM PATH...",
          .least_operands = 1,
          .most_operands = SIZE_MAX,
          .options = {"out", "tests", "seed", "set", "time-limit", "memory-limit", "lang", "jobs", "json",
                      "keep", "expect", "shard", "slurm", "no-sandbox"},
          .examples = {"batch spy submissions/ --out results",
                       "batch spy submissions/ --out results --slurm 20", "batch path/to/package --expect"},
          .run = run_batch};
}

}  // namespace judge

#include "judge/cli/batch_judging.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "judge/base/display.hpp"
#include "judge/batch/scheduler.hpp"
#include "judge/batch/slurm.hpp"
#include "judge/report/progress.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

std::string news_of(const Result& result) {
  if (!result.scored()) return result.submission + ": JE";
  return fmt::format("{}: {}, score {}", result.submission, kit::name_of(result.verdict),
                     format_score(result.total.score));
}

bool says_jobs(const std::vector<std::string>& words) {
  return std::ranges::any_of(words,
                             [](auto& word) { return word.starts_with("-j") || word.starts_with("--jobs"); });
}

std::set<int> shards_with(const std::vector<Job>& jobs, int count) {
  std::set<int> shards;
  for (const Job& job : jobs) shards.insert(Shard::of(job, count).index);
  return shards;
}

}  // namespace

void announce_backlog(const Roster& roster, const Backlog& backlog) {
  const auto& entries = roster.manifest.entries;
  const std::string distinct =
      roster.jobs.size() == entries.size() ? "" : fmt::format(" ({} distinct)", roster.jobs.size());
  spdlog::info("{}{} on {}: {} already judged, {} to judge.", kit::counted(std::ssize(entries), "submission"),
               distinct, kit::counted(std::ssize(roster.manifest.tests), "test"),
               roster.jobs.size() - backlog.jobs.size(), backlog.jobs.size());
}

void judge_here(const Batch& batch, const Backlog& backlog) {
  if (backlog.jobs.empty()) return;
  Progress progress(backlog.jobs.size(), count_steps(backlog.jobs));
  judge_jobs(batch, backlog.jobs,
             {.advanced = [&](std::size_t steps) { progress.advance(steps); },
              .finished = [&](const Result& result) { progress.report(1, news_of(result)); }});
}

void judge_on_slurm(const Batch& batch, const Backlog& backlog, const Arguments& arguments) {
  if (backlog.jobs.empty()) return;
  const JobArray array(batch.folder.path());
  const std::set<int> shards = shards_with(backlog.jobs, arguments.slurm);
  const int cpus = says_jobs(arguments.words) ? arguments.jobs : 0;
  const std::string id = array.submit({arguments.words, arguments.slurm, cpus}, shards);
  spdlog::info("Submitted {} as Slurm job {}.", kit::counted(std::ssize(shards), "shard"), printable(id));

  std::vector<Job> left = backlog.jobs;
  {
    Progress progress(left.size(), left.size());
    array.wait([&] {
      batch.folder.refresh();
      const std::size_t before = left.size();
      left = find_backlog(batch, left).jobs;
      if (left.size() < before) {
        progress.advance(before - left.size());
        progress.report(before - left.size(), "judged on the cluster");
      }
      return left.empty();
    });
  }
  if (left.empty()) return;
  spdlog::warn("These shards left work undone: {}; their logs are in {}",
               array_indexes(shards_with(left, arguments.slurm)), printable(array.log_folder().native()));
}

}  // namespace judge

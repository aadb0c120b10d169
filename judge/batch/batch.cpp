#include "judge/batch/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <unordered_set>

#include "judge/base/crypto.hpp"
#include "judge/base/version.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {

Shard Shard::parse(std::string_view text) {
  if (text.empty()) return {};
  const std::size_t slash = text.find('/');
  const auto index = kit::parse_number<int>(text.substr(0, slash));
  const auto count = kit::parse_number<int>(text.substr(slash + 1));
  if (slash == std::string_view::npos || !index || !count || *index < 1 || *index > *count) {
    throw kit::InputError("--shard needs I/N with I from 1 to N, such as 2/4, not " + kit::quote(text));
  }
  return {*index, *count};
}

KeyedSource read_keyed(const Batch& batch, const Submission& submission) {
  KeyedSource keyed{read_source(submission.path, batch.toolchain.languages(), submission.language)};
  std::string program_key;
  try {
    batch.task.equip(keyed.source);
    program_key = batch.toolchain.key(keyed.source);
  } catch (const kit::InputError& error) {
    keyed.fault = error.what();
  }
  // Equal submissions share a result, whose compiler messages must not name one of their authors.
  keyed.source.shown_name = keyed.source.files.front().name;
  const kit::Limits limits = batch.task.limits();
  const std::string conditions =
      fmt::format("{} {} {}", limits.cpu_seconds, limits.memory_mib, batch.toolchain.confined());
  keyed.key =
      digest({program_key, keyed.fault, batch.task.name(), batch.task.fingerprint(), conditions, build_id()});
  return keyed;
}

Roster make_roster(const Batch& batch, Found found, const TaskOptions& options) {
  const std::size_t count = found.submissions.size();
  std::vector<std::string> keys(count);
  std::vector<std::string> refusals(count);
  batch.workers.for_each(count, [&](std::size_t i) {
    try {
      keys[i] = read_keyed(batch, found.submissions[i]).key;
    } catch (const kit::InputError& error) {
      refusals[i] = error.what();
    }
  });

  Roster roster{.manifest = {.problem = batch.task.name(),
                             .seed = options.seed,
                             .settings = options.settings,
                             .limits = batch.task.limits(),
                             .tests = batch.task.tests(),
                             .skipped = std::move(found.skipped)}};
  std::unordered_set<std::string_view> seen;
  for (std::size_t i = 0; i < count; ++i) {
    const Submission& submission = found.submissions[i];
    if (keys[i].empty()) {
      const std::string path = submission.path.string() + ": ";
      roster.manifest.skipped.push_back(
          {submission.name, refusals[i].substr(refusals[i].starts_with(path) ? path.size() : 0)});
      continue;
    }
    roster.manifest.entries.push_back({submission.name, keys[i]});
    roster.paths.push_back(submission.path);
    if (seen.insert(keys[i]).second) roster.jobs.push_back({submission, keys[i], roster.jobs.size()});
  }
  return roster;
}

Backlog find_backlog(const Batch& batch, const std::vector<Job>& jobs) {
  const std::vector<TestInfo>& tests = batch.task.tests();
  const std::string test_set = test_set_key(tests);
  std::vector<std::atomic<bool>> needed(tests.size());
  std::vector<std::optional<std::size_t>> tests_left(jobs.size());  // nothing for a finished job
  batch.workers.for_each(jobs.size(), [&](std::size_t job) {
    if (batch.folder.is_sealed(jobs[job].key, test_set, keep_name(batch.keep))) return;
    StoredResult stored = batch.folder.stored(jobs[job].key).value_or(StoredResult());
    const bool current = stored.test_set == test_set && stored.result.scored();
    if (current && stored.result.verdict == Verdict::CE) return;
    const TestSlots slots = reusable_tests(std::move(stored.result.tests), tests, batch.keep);
    std::size_t left = 0;
    for (std::size_t test = 0; test < slots.size(); ++test) {
      if (slots[test]) continue;
      needed[test] = true;
      ++left;
    }
    if (left > 0 || !current) tests_left[job] = left;
  });

  Backlog backlog;
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    if (tests_left[job]) backlog.jobs.emplace_back(jobs[job]).tests_left = *tests_left[job];
  }
  for (std::size_t test = 0; test < tests.size(); ++test) {
    if (needed[test]) backlog.tests.push_back(test);
  }
  return backlog;
}

}  // namespace judge

// Scores many submissions into a results folder, which is the only state.
//
// A batch has three steps. The roster gives each submission a key of all that bears on its result;
// equal keys make one job. The backlog is the jobs that the folder cannot answer yet. The scheduler
// works the backlog off, saving each result as it is finished. So resuming, rerunning after an edit
// and judging a shard are the same thing, and memory holds only the submissions being judged.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/batch/results_folder.hpp"
#include "judge/batch/reuse.hpp"
#include "judge/batch/submissions.hpp"
#include "judge/batch/workers.hpp"

namespace judge {

struct Batch {
  const Task& task;
  const Toolchain& toolchain;
  const ResultsFolder& folder;
  Workers& workers;
  Keep keep = Keep::failures;
};

// One of the distinct programs of a batch.
struct Job {
  Submission submission;  // the first that has this key
  std::string key;
  std::size_t number = 0;      // its place in the roster, which decides its shard
  std::size_t tests_left = 0;  // set in a backlog
};

// One of `count` equal shares of the jobs, numbered from 1.
struct Shard {
  int index = 1;
  int count = 1;

  // Empty text is the whole. Throws InputError unless it is I/N.
  static Shard parse(std::string_view text);
  static Shard of(const Job& job, int count) { return {static_cast<int>(job.number % count) + 1, count}; }
  bool holds(const Job& job) const { return of(job, count).index == index; }
};

struct Roster {
  Manifest manifest;
  std::vector<fs::path> paths;  // one for each of the manifest's entries
  std::vector<Job> jobs;
};

// A submission as it is on disk now.
struct KeyedSource {
  Source source;
  std::string key;
  std::string fault;  // why this machine cannot build it, if so
};

// Throws InputError if the submission cannot be read.
KeyedSource read_keyed(const Batch& batch, const Submission& submission);

// Submissions that cannot be read join the skipped files.
Roster make_roster(const Batch& batch, Found found, const TaskOptions& options);

struct Backlog {
  std::vector<Job> jobs;
  std::vector<std::size_t> tests;  // those that any of the jobs needs
};

// Neither compiles nor prepares anything.
Backlog find_backlog(const Batch& batch, const std::vector<Job>& jobs);

}  // namespace judge

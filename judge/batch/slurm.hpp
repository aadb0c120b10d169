// The shards of a batch as a Slurm job array.
//
// Slurm only lends machines: what is done is read from the results folder, never from a job's
// state. The jobs are named after that folder, so a later command finds those of a killed one.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace judge {

struct ShardCommand {
  std::vector<std::string> words;  // the judge's own, with `--slurm N` among them
  int shard_count = 1;
  int cpus = 0;  // for each shard; 0 if the words do not say
};

// A shell script that runs the command in `directory`, with --shard in place of --slurm.
std::string shard_script(const fs::path& judge, const fs::path& directory, const ShardCommand& command);
// As sbatch --array takes them: "1-3,7".
std::string array_indexes(const std::set<int>& shards);

class JobArray {
 public:
  explicit JobArray(const fs::path& results_folder);

  const fs::path& log_folder() const { return log_folder_; }

  // Takes the place of any earlier array for this folder, and returns the job's number.
  // Throws InputError if Slurm is missing or refuses.
  std::string submit(const ShardCommand& command, const std::set<int>& shards) const;
  // Calls `all_done` now and then, until no shard is queued or running. Ctrl-C cancels them.
  void wait(const std::function<bool()>& all_done) const;

 private:
  void cancel() const;
  bool is_active() const;

  fs::path log_folder_;
  std::string name_;
};

}  // namespace judge

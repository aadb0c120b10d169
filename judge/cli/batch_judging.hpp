// Works off a batch's backlog, here or on a cluster, with progress on stderr.
#pragma once

#include "judge/batch/batch.hpp"
#include "judge/cli/command.hpp"

namespace judge {

void announce_backlog(const Roster& roster, const Backlog& backlog);

void judge_here(const Batch& batch, const Backlog& backlog);
// Returns when no shard runs any more, finished or not.
void judge_on_slurm(const Batch& batch, const Backlog& backlog, const Arguments& arguments);

}  // namespace judge

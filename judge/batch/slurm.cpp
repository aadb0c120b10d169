#include "judge/batch/slurm.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <spdlog/spdlog.h>
#include <sys/wait.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <iterator>
#include <sstream>

#include "judge/base/crypto.hpp"
#include "judge/base/descriptor.hpp"
#include "judge/base/display.hpp"
#include "judge/base/interrupt.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

// squeue(1) asks that the controller be polled sparingly.
constexpr int shortest_pause_ms = 250;
constexpr int longest_pause_ms = 10'000;
constexpr int most_failed_polls = 20;

std::string shell_word(const std::string& text) {
  return "'" + boost::replace_all_copy(text, "'", "'\\''") + "'";
}

// In a file name for sbatch, % starts a placeholder, unless a backslash anywhere turns them all off.
std::string log_pattern(const std::string& folder) {
  if (folder.find('\\') == std::string::npos)
    return boost::replace_all_copy(folder, "%", "%%") + "/shard-%a.log";
  return boost::replace_all_copy(folder, "\\", "\\\\") + "/shards.log";
}

// Returns its stdout; its stderr is ours. Not in a box, whose limits sbatch would pass on to the jobs.
std::string run_slurm_tool(std::vector<std::string> words) {
  spdlog::debug("{}", printable(fmt::to_string(fmt::join(words, " "))));
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  Pipe output;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output.writer.get(), STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw kit::InputError(fmt::format("--slurm needs {} (Debian package slurm-client): {}", words[0],
                                      std::generic_category().message(error)));
  }
  output.writer.close();
  std::string text = read_file(fmt::format("/proc/self/fd/{}", output.reader.get()));
  int status = 0;
  checked(waitpid(child, &status, 0), "waitpid");
  if (status != 0) {
    throw_if_interrupted();
    throw kit::InputError(words[0] + " failed; its message is above");
  }
  return text;
}

// From JOB STATE CODES in squeue(1). A job in any other state may still run.
bool is_final_state(const std::string& state) {
  static const std::set<std::string> states = {"BOOT_FAIL", "CANCELLED", "COMPLETED",     "DEADLINE",
                                               "FAILED",    "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED",
                                               "REVOKED",   "TIMEOUT"};
  return states.contains(state);
}

}  // namespace

std::string shard_script(const fs::path& judge, const fs::path& directory, const ShardCommand& command) {
  std::string line = shell_word(judge.native());
  for (std::size_t i = 0; i < command.words.size(); ++i) {
    const std::string& word = command.words[i];
    if (word != "--slurm" && !word.starts_with("--slurm=")) {
      line += ' ' + shell_word(word);
      continue;
    }
    if (word == "--slurm") ++i;
    line += fmt::format(" --shard \"$SLURM_ARRAY_TASK_ID/{}\"", command.shard_count);
    // Not every cluster hides the CPUs that it gave to other jobs.
    if (command.cpus == 0) line += " -j 1";
  }
  return fmt::format("#!/bin/sh\ncd {} && exec {}\n", shell_word(directory.native()), line);
}

std::string array_indexes(const std::set<int>& shards) {
  std::string text;
  for (const int shard : shards) {
    if (!shards.contains(shard - 1)) {
      text += fmt::format("{}{}", text.empty() ? "" : ",", shard);
    } else if (!shards.contains(shard + 1)) {
      text += fmt::format("-{}", shard);
    }
  }
  return text;
}

JobArray::JobArray(const fs::path& results_folder)
    : log_folder_(fs::canonical(results_folder) / "slurm"),
      name_("judge-" + digest({log_folder_.native()}).substr(0, 12)) {}

void JobArray::cancel() const { run_slurm_tool({"scancel", "--me", "--name=" + name_}); }

bool JobArray::is_active() const {
  std::istringstream states(run_slurm_tool(
      {"squeue", "--me", "--all", "--name=" + name_, "--states=all", "--noheader", "--format=%T"}));
  return !std::all_of(std::istream_iterator<std::string>(states), {}, is_final_state);
}

std::string JobArray::submit(const ShardCommand& command, const std::set<int>& shards) const {
  if (is_active()) cancel();
  fs::create_directories(log_folder_);
  const TempFolder scratch;  // private, as the command may hold a seed; sbatch sends a copy
  const fs::path script = scratch.path() / "shard.sh";
  write_file(script, shard_script(fs::read_symlink("/proc/self/exe"), fs::current_path(), command));
  const std::string answer =
      run_slurm_tool({"sbatch", "--parsable", "--job-name=" + name_, "--array=" + array_indexes(shards),
                      fmt::format("--cpus-per-task={}", std::max(command.cpus, 1)),
                      "--output=" + log_pattern(log_folder_), "--open-mode=append", script});
  return answer.substr(0, answer.find_first_of(";\n"));
}

void JobArray::wait(const std::function<bool()>& all_done) const {
  try {
    int failed_polls = 0;
    bool was_done = false;
    for (int pause_ms = shortest_pause_ms;; pause_ms = std::min(pause_ms * 5 / 4, longest_pause_ms)) {
      pollfd interrupt{interrupt_descriptor(), POLLIN, 0};
      poll(&interrupt, 1, pause_ms);
      throw_if_interrupted();
      bool active = true;
      try {
        active = is_active();
        failed_polls = 0;
      } catch (const kit::InputError&) {
        // A controller may be restarted while its jobs run on.
        if (++failed_polls == most_failed_polls) throw std::runtime_error("Slurm does not answer");
      }
      const bool done = all_done();
      if (!active) return;
      if (done && !std::exchange(was_done, true)) pause_ms = shortest_pause_ms;
    }
  } catch (const Interrupted&) {
    cancel();
    throw;
  }
}

}  // namespace judge

// Starting and reaping an empty program, by the clock on the wall.
// ISOLATE may name a ready isolate binary, whose box 0 is then used.
#include <benchmark/benchmark.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace {

const std::string empty_program = "/usr/bin/true";

void run_plainly(benchmark::State& state, std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, 1, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = -1;
  if (posix_spawn(&child, words[0], &quiet, nullptr, words.data(), environ) == 0) waitpid(child, &status, 0);
  posix_spawn_file_actions_destroy(&quiet);
  if (status != 0) state.SkipWithError("the command failed");
}

void run_confined(benchmark::State& state, judge::Sandbox& sandbox) {
  if (!sandbox.start({.command = {empty_program}}).wait().clean()) state.SkipWithError("the program failed");
}

void unconfined(benchmark::State& state) {
  while (state.KeepRunning()) run_plainly(state, {empty_program});
}

// What a submission pays once for each worker: a launcher, its private root and its rules.
void in_a_new_sandbox(benchmark::State& state) {
  while (state.KeepRunning()) {
    judge::Sandbox sandbox({.readable = {empty_program}});
    run_confined(state, sandbox);
  }
}

// What each further run pays.
void in_a_used_sandbox(benchmark::State& state) {
  judge::Sandbox sandbox({.readable = {empty_program}});
  while (state.KeepRunning()) run_confined(state, sandbox);
}

void isolate_init_run_cleanup(benchmark::State& state) {
  const std::string isolate = std::getenv("ISOLATE");
  while (state.KeepRunning()) {
    run_plainly(state, {isolate, "--init"});
    run_plainly(state, {isolate, "--run", "--silent", "--", empty_program});
    run_plainly(state, {isolate, "--cleanup"});
  }
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const auto add = [](const char* name, void (*measure)(benchmark::State&)) {
    benchmark::RegisterBenchmark(name, measure)->UseRealTime()->Unit(benchmark::kMillisecond);
  };
  add("unconfined", unconfined);
  add("in_a_new_sandbox", in_a_new_sandbox);
  add("in_a_used_sandbox", in_a_used_sandbox);
  if (std::getenv("ISOLATE") != nullptr) add("isolate_init_run_cleanup", isolate_init_run_cleanup);
  benchmark::RunSpecifiedBenchmarks();
}

#include "judge/package/time_limit.hpp"

#include <spdlog/spdlog.h>

#include <cmath>

#include "judge/base/crypto.hpp"
#include "judge/base/display.hpp"
#include "judge/batch/workers.hpp"
#include "judge/package/package_task.hpp"
#include "judge/package/submissions.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

constexpr double trial_seconds = 20;

struct Witness {
  fs::path path;
  Source source;
  std::vector<std::size_t> tests;
};

std::vector<Witness> find_witnesses(const Package& package, const Task& task, const Toolchain& toolchain) {
  std::vector<Witness> witnesses;
  for (const fs::path& path : package.submissions) {
    Witness witness{.path = path, .tests = tests_bounding_time(package, path)};
    if (witness.tests.empty()) continue;
    try {
      witness.source = read_source(path, toolchain.languages());
      task.equip(witness.source);
      toolchain.require_compiler(witness.source);
      witnesses.push_back(std::move(witness));
    } catch (const kit::InputError& error) {
      spdlog::debug("not used for the time limit: {}", error.what());
    }
  }
  return witnesses;
}

// Nothing if it does not compile, or does not end even under the trial's limit.
std::optional<double> slowest_run(const Witness& witness, const Task& task, const Toolchain& toolchain,
                                  Workers& workers) {
  const Build build = workers.build(toolchain, witness.source);
  if (!build.program) return std::nullopt;
  double slowest = 0;
  for (const std::size_t test : witness.tests) {
    const TestResult result = workers.judge(task, test, *build.program, false).result;
    if (result.verdict == Verdict::TLE) {
      spdlog::warn("{} does not count towards the time limit: {}",
                   printable(witness.path.filename().native()), result.message);
      return std::nullopt;
    }
    slowest = std::max(slowest, result.cpu_seconds);
    if (result.verdict == Verdict::JE) break;  // a jury that hangs would hang on every test
  }
  return slowest;
}

}  // namespace

double derive_time_limit(const std::shared_ptr<const Package>& package, int jobs) {
  const Toolchain& toolchain = package->toolchain;
  const PackageLimits& limits = package->limits;
  const std::unique_ptr<Task> trial = make_package_task(package, {trial_seconds, limits.memory_mib});
  const std::vector<Witness> witnesses = find_witnesses(*package, *trial, toolchain);
  std::string key = trial->fingerprint();
  for (const TestInfo& test : trial->tests()) key = digest({key, test.name, test.key});
  for (const Witness& witness : witnesses) {
    key = digest({key, toolchain.key(witness.source), std::to_string(witness.tests.size())});
  }

  const auto measure = [&](const fs::path& folder) {
    if (witnesses.empty()) return false;
    spdlog::info("the package states no time limit; deriving one, once, from {}",
                 kit::counted(std::ssize(witnesses), "submission"));
    Workers workers(jobs);
    std::vector<std::optional<double>> runs(witnesses.size());
    workers.for_each(runs.size(),
                     [&](std::size_t i) { runs[i] = slowest_run(witnesses[i], *trial, toolchain, workers); });
    const std::optional<double> slowest = std::ranges::max(runs);
    if (!slowest) return false;
    const double steps = std::max(1.0, std::ceil(*slowest * limits.time_multiplier / limits.time_resolution));
    write_file(folder / "seconds", kit::decimal(steps * limits.time_resolution, 6));
    return true;
  };
  const Cache::Entry entry = toolchain.cache().obtain(key, measure);
  if (!entry) {
    package->folder.fail(
        "problem.yaml",
        "there is no limits.time_limit, and no accepted submission that runs here to derive one from; "
        "state it, or give --time-limit");
  }
  return std::stod(read_file(entry->folder / "seconds"));
}

}  // namespace judge

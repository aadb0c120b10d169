#include "judge/package/package.hpp"

#include <fmt/format.h>

#include "judge/base/crypto.hpp"
#include "judge/batch/workers.hpp"

namespace judge {
namespace {

// Returns the hash of the text, and points `file` at a clean copy if the text needed cleaning.
std::string settle_file(fs::path& file, const PackageFolder& folder) {
  if (!file.empty() && !fs::is_regular_file(file)) folder.fail(file, "this is not a readable file");
  std::string text = file.empty() ? "" : read_file(file, largest_test_mib);
  const std::size_t size = text.size();
  text = as_unix_text(std::move(text));
  std::string hash = digest({text});
  if (file.empty() || text.size() != size) {
    file = folder.scratch() / ".clean" / hash;
    if (!fs::exists(file)) replace_file(file, text);
  }
  file = fs::canonical(file);
  return hash;
}

fs::path answer_beside(const fs::path& input) {
  for (const char* ending : {".ans", ".a", ".out"}) {
    fs::path answer = fs::path(input).replace_extension(ending);
    if (fs::exists(answer)) return answer;
  }
  return {};
}

}  // namespace

void read_limits(const Yaml& yaml, PackageLimits& limits) {
  yaml.allow_only({"time_limit", "time_resolution", "time_multipliers", "time_multiplier",
                   "time_safety_margin", "memory", "output", "code", "compilation_time", "compilation_memory",
                   "validation_time", "validation_memory", "validation_output", "validation_passes"});
  yaml["time_multipliers"].allow_only({"ac_to_time_limit", "time_limit_to_tle"});
  const auto set = [](auto& limit, const auto& given) {
    if (given) limit = *given;
  };
  constexpr double hour = 3600;
  constexpr long tebibyte = 1 << 20;
  set(limits.cpu_seconds, yaml["time_limit"].number(0.001, hour));
  set(limits.time_resolution, yaml["time_resolution"].number(0.001, hour));
  set(limits.time_multiplier, yaml["time_multiplier"].number(1, 1000));
  set(limits.time_multiplier, yaml["time_multipliers"]["ac_to_time_limit"].number(1, 1000));
  set(limits.memory_mib, yaml["memory"].integer(1, tebibyte));
  set(limits.output_mib, yaml["output"].integer(1, largest_test_mib));
  set(limits.code_kib, yaml["code"].integer(1, 1 << 30));
  set(limits.compile_seconds, yaml["compilation_time"].number(1, hour));
  set(limits.compile_mib, yaml["compilation_memory"].integer(1, tebibyte));
  set(limits.jury_seconds, yaml["validation_time"].number(0.1, hour));
  set(limits.jury_memory_mib, yaml["validation_memory"].integer(1, tebibyte));
  set(limits.passes, yaml["validation_passes"].integer(1, 1000));
}

void attach_files(Package& package, int jobs) {
  const PackageFolder& folder = package.folder;
  Workers(jobs).for_each(package.tests.size(), [&](std::size_t index) {
    Case& test = package.tests[index];
    if (!test.key.empty()) return;
    test.input = test.origin;
    test.answer = answer_beside(test.origin);
    const std::string input_hash = settle_file(test.input, folder);
    if (test.answer.empty() && package.needs_answers) folder.fail(test.origin, "this test has no .ans file");
    const std::string answer_hash = settle_file(test.answer, folder);
    // A test's worth depends on how many share its group, and is part of its result.
    test.key = digest({input_hash, answer_hash, fmt::to_string(test.worth)});
  });
}

}  // namespace judge

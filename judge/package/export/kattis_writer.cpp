// A package in version 2025-09 of the ICPC/Kattis problem package format.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "judge/base/crypto.hpp"
#include "judge/package/export/amalgam.hpp"
#include "judge/package/export/draft.hpp"
#include "protocols/kit/transcript.hpp"

namespace judge::exporting {
namespace {

// The same for every export under the same settings, so that a system sees an update of one problem.
std::string uuid_of(const BuiltinProblem& problem) {
  const std::string name = problem.name();
  std::vector<std::string_view> parts = {"uuid", name};
  for (const auto& setting : problem.settings().declared()) parts.push_back(setting.value);
  const std::string hex = digest(parts);
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

std::string kattis_metadata(const Draft& draft) {
  const kit::Problem& rules = draft.problem.rules();
  const double seconds = draft.limits.cpu_seconds;
  std::string yaml = fmt::format(
      "problem_format_version: 2025-09\ntype: [scoring, interactive{}]\nname: {}\nuuid: {}\nlimits:\n"
      "  memory: {}\n  time_limit: {}\n",
      rules.passes() > 1 ? ", multi-pass" : "", yaml_string(rules.title()), uuid_of(draft.problem),
      draft.limits.memory_mib, seconds);
  if (seconds != std::round(seconds)) yaml += fmt::format("  time_resolution: {}\n", seconds);
  yaml +=
      "  # The limit is the problem's own, and does not follow from the submissions.\n"
      "  time_multipliers: {ac_to_time_limit: 1, time_limit_to_tle: 1}\n";
  if (rules.passes() > 1) yaml += fmt::format("  validation_passes: {}\n", rules.passes());
  // The validator's output counts what it sends and what it keeps between passes.
  return yaml +
         fmt::format("  validation_output: {}\n", 2 * rules.passes() * kit::Channel::default_output_mib);
}

void write_program(const Draft& draft, const fs::path& folder, std::string_view function) {
  draft.write(folder / "validator.cpp", jury_source("kattis.cpp", function, &draft.problem));
  // A system's own flags may name an older standard.
  draft.write(folder / "build", "#!/bin/sh\nexec c++ -std=c++20 -O2 -o run validator.cpp\n");
  fs::permissions(draft.root() / folder / "build",
                  fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

void write_case(const Draft& draft, const std::string& stem, std::string_view input) {
  draft.write(stem + ".in", input);
  draft.write(stem + ".ans", "");
}

void write_samples(const Draft& draft) {
  for (const kit::File& file : draft.problem.files()) {
    fs::path path = file.name;
    if (path.extension() != ".interaction") continue;
    const auto input = draft.project_file(path.replace_extension(".in"));
    if (!input) continue;
    const std::string stem = "data/sample/" + path.stem().string();
    const kit::Exchange first_pass = kit::parse_transcript(file.content).front();
    write_case(draft, stem, *input);
    draft.write(stem + ".interaction", file.content);
    draft.write(stem + ".in.download", first_pass.input());
    draft.write(stem + ".ans.download", first_pass.output());
  }
}

void write_secret_data(const Draft& draft) {
  const Scheme& scheme = draft.scheme;
  draft.write("data/secret/test_group.yaml",
              fmt::format("max_score: {}\nscore_aggregation: sum\n", scheme.max_score));
  for (const kit::GroupScore& group : scheme.groups) {
    draft.write("data/secret/" + group_folder(group.name) + "/test_group.yaml",
                fmt::format("max_score: {0}\nscore_aggregation: min\ninput_validator_args: [{1}]\n"
                            "output_validator_args: [{1}]\n",
                            group.max_score, yaml_string(group.name)));
  }
  for (const DraftTest& test : draft.tests) {
    const std::string text = test.text();
    if (scheme.groups.empty()) write_case(draft, "data/secret/" + test.name, text);
    for (const std::string& group : test.groups) {
      write_case(draft, "data/secret/" + group_folder(group) + "/" + test.name, text);
    }
  }
}

struct Filing {
  std::string_view folder;
  std::string_view rule;
};

// The format has four verdicts. Our folders tell only of the first test that fails, so they permit any other.
Filing filing_of(const Solution& solution) {
  using enum Verdict;
  const std::vector<Verdict> verdicts = verdicts_called(solution.folder);
  switch (verdicts.size() == 1 ? verdicts[0] : JE) {
    case AC:
      return {"accepted", "permitted: [AC]"};
    case PARTIAL:
      return {"partially_accepted", "permitted: [AC, WA]"};
    case WA:
      return {"wrong_answer", "permitted: [AC, WA, TLE, RTE], required: [WA]"};
    case TLE:
      return {"time_limit_exceeded", "permitted: [AC, WA, TLE, RTE], required: [TLE]"};
    case RE:
      return {"run_time_error", "permitted: [AC, WA, TLE, RTE], required: [RTE]"};
    default:  // systems differ on what to call the other failures
      return {"rejected", "required: [WA, TLE, RTE]"};
  }
}

void write_submissions(const Draft& draft) {
  std::map<std::string_view, std::string_view> rules;
  std::string scores;
  for (const Solution& solution : draft.solutions) {
    const Filing filing = filing_of(solution);
    const std::string name = fmt::format("{}/{}", filing.folder, solution.name);
    rules[filing.folder] = filing.rule;
    draft.write("submissions/" + name, solution.source);
    if (solution.score) {
      scores += fmt::format("{}: {{score: [{:#}, {:#}]}}\n", yaml_string(name), solution.score->low,
                            solution.score->high);
    }
  }
  std::string yaml;
  for (const auto& [folder, rule] : rules) yaml += fmt::format("{}: {{{}}}\n", folder, rule);
  draft.write("submissions/submissions.yaml", yaml + scores);
}

}  // namespace

void write_kattis(const Draft& draft) {
  draft.write("problem.yaml", kattis_metadata(draft));
  draft.write("statement/problem.en.md", draft.statement());
  write_program(draft, "output_validator", "kattis_interactor");
  write_program(draft, "input_validators/rules", "kattis_validator");
  write_samples(draft);
  write_secret_data(draft);
  draft.write_contestant_files();
  write_submissions(draft);
}

}  // namespace judge::exporting

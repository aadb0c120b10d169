#include "judge/package/input_validators.hpp"

#include <fmt/core.h>

#include "judge/batch/workers.hpp"
#include "judge/package/desk.hpp"
#include "judge/package/words.hpp"

namespace judge {
namespace {

using Validators = std::vector<std::unique_ptr<const JuryProgram>>;

Validators read_input_validators(Package& package) {
  const PackageFolder& folder = package.folder;
  Validators validators;
  if (is_testlib(folder)) {
    validators.push_back(read_testlib_program("validator", {"validator"}, package));
    if (!validators[0]) folder.fail("validator.cpp", "this file is missing");
    return validators;
  }
  for (const char* top : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : folder.list(top)) {
      if (has_word({".ctd", ".viva"}, path.extension().native())) {
        folder.fail(path, "judge does not support Checktestdata or VIVA");
      }
      if (!fs::is_directory(path) && package.toolchain.languages().for_file(path) == nullptr) continue;
      validators.push_back(read_jury_program(path.stem(), path, package));
    }
  }
  if (validators.empty()) folder.fail("input_validators", "there is no input validator here");
  return validators;
}

std::vector<std::string> arguments_for(const JuryProgram& validator, const Case& test) {
  const Yaml& given = test.input_validator_arguments;
  const bool chosen_by_name = given.is_map() && given["name"].text() == validator.title();
  std::vector<std::string> arguments =
      (given.is_map() ? given[chosen_by_name ? "flags" : validator.title()] : given).words();
  arguments.insert(arguments.end(), test.contestant_arguments.begin(), test.contestant_arguments.end());
  return arguments;
}

}  // namespace

std::vector<Finding> run_input_validators(Package& package, int jobs) {
  const int exit_valid = is_testlib(package.folder) ? 0 : 42;
  const Validators validators = read_input_validators(package);
  std::vector<Finding> findings;
  for (const Case& test : package.tests)
    findings.push_back({.file = package.folder.shown(test.origin), .summary = "accepted by every validator"});
  for (const auto& validator : validators) {
    validator->build();
    Workers(jobs).for_each(findings.size(), [&](std::size_t i) {
      const Case& test = package.tests[i];
      const BoxReport report =
          Desk(*validator, Role::tool)
              .run(arguments_for(*validator, test), read_file(test.input, largest_test_mib));
      if (report.stopped_at == Ending::Limit::none && report.signal == 0 && report.exit_code == exit_valid)
        return;
      const std::string said = last_line(report.log);
      findings[i].summary.clear();
      findings[i].faults.push_back(
          fmt::format("{}: {}", validator->title(), said.empty() ? describe(report) : said));
    });
  }
  return findings;
}

}  // namespace judge

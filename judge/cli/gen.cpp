#include <fmt/core.h>

#include "judge/base/crypto.hpp"
#include "judge/base/display.hpp"
#include "judge/batch/test_set.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/problems.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

ExitStatus generate_tests(const Arguments& arguments) {
  const BuiltinProblem problem = open_builtin(arguments);
  const fs::path folder = output_folder(arguments);
  const bool fresh = arguments.task.seed.empty();
  const WrittenSet set = write_test_set(problem, fresh ? fresh_seed() : arguments.task.seed, folder,
                                        Workers(arguments.jobs), arguments.force);
  if (arguments.json) {
    print(set.manifest);
  } else {
    print(fmt::format("Wrote {} to {}{}\n", kit::counted(set.tests, "test"), printable(folder.native()),
                      fresh ? ", from a fresh seed. Keep manifest.json secret: it holds the seed." : "."));
  }
  return exit_yes;
}

}  // namespace

Command gen_command() {
  return {"gen",
          "Write a set of tests",
          "PROBLEM --out DIR",
          1,
          1,
          {"out", "seed", "set", "force", "jobs", "json"},
          {"gen coprobber --out maps/", "gen spy --out small/ --seed practice --set m=1000"},
          generate_tests};
}

}  // namespace judge

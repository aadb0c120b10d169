#include "judge/package/export/export.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "judge/base/crypto.hpp"
#include "judge/base/display.hpp"
#include "judge/cli/problems.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

exporting::Format export_format(const std::string& given) {
  if (given.empty()) throw kit::InputError("export needs --format kattis or --format testlib");
  const std::string name = boost::to_lower_copy(given);
  if (name == "kattis") return exporting::Format::kattis;
  if (name == "testlib") return exporting::Format::testlib;
  throw kit::InputError(unknown_name("format", given, {"kattis", "testlib"}));
}

ExitStatus export_package(const Arguments& arguments) {
  const BuiltinProblem problem = open_builtin(arguments);
  exporting::Request request{export_format(arguments.format), arguments.out, arguments.task, arguments.force};
  if (arguments.out.empty()) throw kit::InputError("export needs --out PATH");
  const bool fresh = generates_tests(arguments) && arguments.task.seed.empty();
  if (fresh) request.task.seed = fresh_seed();

  const exporting::Summary summary = exporting::export_problem(problem, request, Workers(arguments.jobs));
  print(fmt::format(
      "Wrote {} with {} and {} to {}{}\n", problem.name(), kit::counted(summary.tests, "test"),
      kit::counted(summary.solutions, "solution"), printable(arguments.out),
      fresh ? ", from a fresh seed. Keep the package secret: " + summary.manifest + " holds the seed."
            : "."));
  return exit_yes;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write a package for another contest system, as a folder or a .zip",
          "PROBLEM --format kattis|testlib --out PATH",
          1,
          1,
          {"format", "out", "tests", "seed", "set", "time-limit", "memory-limit", "force", "jobs"},
          {"export spy --format kattis --out spy.zip", "export coprobber --format testlib --out polygon/"},
          export_package};
}

}  // namespace judge

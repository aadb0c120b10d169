#include <spdlog/spdlog.h>

#include "judge/base/display.hpp"
#include "judge/cli/command.hpp"
#include "judge/cli/results_view.hpp"
#include "judge/report/csv.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

void write_report_file(const std::string& path, std::string_view content) {
  try {
    write_file(path, content);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_space_on_device) throw;
    throw kit::InputError("cannot write " + path + ": " + error.code().message());
  }
  spdlog::info("Wrote {}.", printable(path));
}

ExitStatus run_report(const Arguments& arguments) {
  const ResultsFolder folder = ResultsFolder::open(arguments.operands.front());
  const Manifest manifest = folder.manifest();
  const bool to_file = !arguments.csv.empty() || !arguments.html.empty();
  const View view = arguments.json ? View::json : to_file ? View::none : View::table;
  const std::vector<Standing> standings = show_results(folder, manifest, Workers(available_cpus()), view);
  if (!arguments.csv.empty()) write_report_file(arguments.csv, scoreboard_csv(standings));

  if (const std::size_t pending = count_pending(standings)) {
    spdlog::warn("The ranking is not final: {} of {} not judged yet; run the batch again to finish it.",
                 pending, kit::counted(std::ssize(standings), "submission"));
  }
  return exit_yes;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .summary = "Show a results folder as a table, a spreadsheet or JSON",
          .operands = "DIR",
          .least_operands = 1,
          .most_operands = 1,
          .options = {"csv", "json"},
          .examples = {"report results", "report results --csv ranking.csv"},
          .run = run_report};
}

}  // namespace judge

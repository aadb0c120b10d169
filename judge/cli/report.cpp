#include <spdlog/spdlog.h>

#include <algorithm>

#include "judge/base/display.hpp"
#include "judge/cli/command.hpp"
#include "judge/cli/results_view.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/html/html.hpp"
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

// By its whole name, or by an end of its path that no other has.
void keep_only(Manifest& manifest, const std::string& name) {
  const bool exact = std::ranges::count(manifest.entries, name, &Manifest::Entry::submission) > 0;
  std::erase_if(manifest.entries, [&](const Manifest::Entry& entry) {
    return exact ? entry.submission != name : !entry.submission.ends_with("/" + name);
  });
  if (manifest.entries.size() != 1) {
    throw kit::InputError(fmt::format("--only {} names {}; give one as the ranking spells it",
                                      kit::quote(name, 200),
                                      kit::counted(std::ssize(manifest.entries), "submission")));
  }
  manifest.skipped.clear();
}

ExitStatus run_report(const Arguments& arguments) {
  const ResultsFolder folder = ResultsFolder::open(arguments.operands.front());
  Manifest manifest = folder.manifest();
  if (!arguments.only.empty()) keep_only(manifest, arguments.only);
  const bool to_file = !arguments.csv.empty() || !arguments.html.empty();
  const View view = arguments.json ? View::json : to_file ? View::none : View::table;
  std::vector<std::optional<Result>> results(manifest.entries.size());
  const std::vector<Standing> standings = show_results(folder, manifest, Workers(available_cpus()), view,
                                                       [&](std::size_t entry, const Result& result) {
                                                         if (!arguments.html.empty()) results[entry] = result;
                                                       });
  if (!arguments.csv.empty()) write_report_file(arguments.csv, scoreboard_csv(standings));
  if (!arguments.html.empty())
    write_report_file(arguments.html, html_report(folder, manifest, std::move(results)));

  if (const std::size_t pending = count_pending(standings)) {
    spdlog::warn("The ranking is not final: {} of {} not judged yet; run the batch again to finish it.",
                 pending, kit::counted(std::ssize(standings), "submission"));
  }
  return exit_yes;
}

}  // namespace

Command report_command() {
  return {
      .name = "report",
      .summary = "Show a results folder as a table, a page with replays, a spreadsheet or JSON",
      .operands = "DIR",
      .least_operands = 1,
      .most_operands = 1,
      .options = {"html", "csv", "json", "only"},
      .examples = {"report results", "report results --html report.html", "report results --csv ranking.csv"},
      .run = run_report};
}

}  // namespace judge

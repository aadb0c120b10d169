#include "judge/cli/results_view.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "judge/base/display.hpp"
#include "judge/match/result_json.hpp"
#include "judge/report/json_list.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

constexpr std::size_t results_at_a_time = 256;

}  // namespace

std::vector<Standing> show_results(const ResultsFolder& folder, const Manifest& manifest,
                                   const Workers& workers, View view, const ResultVisitor& visit) {
  std::vector<Standing> standings(manifest.entries.size());
  JsonList list(print);
  for (std::size_t first = 0; first < standings.size(); first += results_at_a_time) {
    std::vector<std::string> objects(std::min(results_at_a_time, standings.size() - first));
    workers.for_each(objects.size(), [&](std::size_t i) {
      const Manifest::Entry& entry = manifest.entries[first + i];
      const std::optional<Result> result = folder.load(manifest, entry);
      standings[first + i] = result ? standing_of(*result) : Standing{.submission = entry.submission};
      if (result && visit) visit(first + i, *result);
      if (result && view == View::json) objects[i] = to_json(*result);
    });
    for (const std::string& object : objects) {
      if (!object.empty()) list.add_result(object);
    }
  }

  if (view == View::json) {
    for (const Standing& row : standings) {
      if (!row.verdict) list.add_pending(row.submission);
    }
    for (const auto& [path, reason] : manifest.skipped) list.add_skipped(path, reason);
    list.close();
  }
  rank(standings);
  if (view == View::table) print(scoreboard_text(standings, Paint(stdout)) + skipped_text(manifest.skipped));
  return standings;
}

std::string skipped_text(const std::vector<Manifest::Skipped>& skipped) {
  std::string text = skipped.empty() ? "" : "\nSkipped:\n";
  for (const auto& [path, reason] : skipped)
    text += fmt::format("  {}: {}\n", printable(path), printable(reason));
  return text;
}

void suggest_html_report(const std::string& folder) {
  spdlog::info("For a page with replays: judge report {} --html report.html", printable(folder));
}

std::size_t count_pending(const std::vector<Standing>& standings) {
  return std::ranges::count_if(standings, [](const Standing& row) { return !row.verdict; });
}

}  // namespace judge

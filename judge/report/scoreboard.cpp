#include "judge/report/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/base/display.hpp"

namespace judge {
namespace {

// One very long name should not push every other row off the screen.
constexpr std::size_t widest_column = 60;
constexpr std::size_t longest_cause = 300;
constexpr std::size_t verdict_column = 3;

// A compiler's first lines often only say where it was.
std::string_view main_line(std::string_view message) {
  const std::size_t error = message.find("error");
  if (error != std::string_view::npos) message.remove_prefix(message.rfind('\n', error) + 1);
  return message.substr(0, std::min(message.find('\n'), longest_cause));
}

// Sums taken in another order may differ in their last bits, which is no reason to break a tie.
double ranked_score(const Standing& standing) {
  return standing.total ? std::round(standing.total->score * 1e9) : -HUGE_VAL;
}

// As fmt counts it when it pads, so that wide letters line up.
std::size_t columns_of(const std::string& text) {
  return widest_column - (fmt::formatted_size("{:{}}", text, widest_column) - text.size());
}

std::vector<std::string> scoreboard_cells(const Standing& row, const std::vector<std::string>& groups) {
  std::vector<std::string> cells = {
      row.total ? std::to_string(row.rank) : "", printable(row.submission), printable(row.language),
      std::string(row.verdict ? kit::name_of(*row.verdict) : "pending"),
      row.total ? format_score(row.total->score) + out_of(row.total->max_score, "/") : ""};
  for (const std::string& group : groups) {
    const std::optional<double> score = group_score(row, group);
    cells.push_back(score ? format_score(*score) : "");
  }
  cells.push_back(row.ran ? fmt::format("{:.2f} s", row.cpu_seconds) : "");
  cells.push_back(row.ran ? fmt::format("{:.1f} MiB", static_cast<double>(row.memory_kib) / 1024) : "");
  std::ranges::replace(cells, std::string(), "-");
  return cells;
}

}  // namespace

Standing standing_of(const Result& result) {
  Standing standing{.submission = result.submission,
                    .language = result.language,
                    .verdict = result.scored() ? result.verdict : Verdict::JE,
                    .ran = !result.tests.empty(),
                    .cause = std::string(main_line(result.message))};
  if (result.scored()) standing.total = result.total;
  const TestResult* telling = nullptr;
  for (const TestResult& test : result.tests) {
    standing.cpu_seconds = std::max(standing.cpu_seconds, test.cpu_seconds);
    standing.memory_kib = std::max(standing.memory_kib, test.memory_kib);
    const bool tells =
        test.verdict == standing.verdict && (test.verdict != Verdict::AC || !test.evidence.empty());
    if (tells && telling == nullptr) telling = &test;
  }
  if (telling != nullptr) standing.evidence = telling->evidence;
  if (telling != nullptr && telling->verdict != Verdict::AC) {
    standing.cause = fmt::format("test {}: {}", telling->name, main_line(telling->message));
  }
  return standing;
}

void rank(std::vector<Standing>& standings) {
  std::ranges::stable_sort(standings, std::greater(), ranked_score);
  for (std::size_t i = 0; i < standings.size() && standings[i].total; ++i) {
    const bool tied = i > 0 && ranked_score(standings[i]) == ranked_score(standings[i - 1]);
    standings[i].rank = tied ? standings[i - 1].rank : static_cast<int>(i + 1);
  }
}

std::vector<std::string> group_names(const std::vector<Standing>& standings) {
  std::vector<std::string> names;
  for (const Standing& standing : standings) {
    if (!standing.total) continue;
    for (const kit::GroupScore& group : standing.total->groups) {
      if (std::ranges::find(names, group.name) == names.end()) names.push_back(group.name);
    }
  }
  return names;
}

std::optional<double> group_score(const Standing& standing, const std::string& group) {
  if (!standing.total) return std::nullopt;
  const auto found = std::ranges::find(standing.total->groups, group, &kit::GroupScore::name);
  return found == standing.total->groups.end() ? std::nullopt : std::optional(found->score);
}

std::string scoreboard_text(const std::vector<Standing>& standings, const Paint& paint) {
  const std::vector<std::string> groups = group_names(standings);
  std::vector<std::string> heading = {"Rank", "Submission", "Language", "Verdict", "Score"};
  for (const std::string& group : groups) heading.push_back("#" + printable(group));
  heading.insert(heading.end(), {"Time", "Memory"});

  std::vector<std::size_t> widths(heading.size());
  const auto measure = [&](const std::vector<std::string>& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], columns_of(cells[i]));
  };
  measure(heading);
  for (const Standing& row : standings) measure(scoreboard_cells(row, groups));

  const auto line = [&](std::vector<std::string> cells, std::optional<Verdict> verdict) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool is_text = i >= 1 && i <= verdict_column;
      cells[i] = fmt::format(fmt::runtime(is_text ? "{:<{}}" : "{:>{}}"), cells[i], widths[i]);
    }
    if (verdict) cells[verdict_column] = paint.verdict(*verdict, widths[verdict_column]);
    return fmt::to_string(fmt::join(cells, "  "));
  };
  std::string text = paint.bold(line(heading, std::nullopt)) + '\n';
  std::string failures;
  for (const Standing& row : standings) {
    text += line(scoreboard_cells(row, groups), row.verdict) + '\n';
    if (row.verdict == Verdict::JE) failures += "  " + printable(row.submission + ": " + row.cause) + '\n';
  }
  return failures.empty() ? text : text + "\nNot scored, because the judge failed:\n" + failures;
}

}  // namespace judge

#include "judge/report/csv.hpp"

#include <fmt/format.h>

#include "judge/base/display.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

// With more places than the table, as a spreadsheet goes on to add scores up.
std::string csv_score(std::optional<double> score) { return score ? kit::decimal(*score, 6) : ""; }

}  // namespace

std::string csv_text_field(std::string_view text) {
  std::string field;
  bool at_cell_start = true;
  for (const char letter : printable(text)) {
    if (at_cell_start && std::string_view("=+-@").find(letter) != std::string_view::npos) field += '\'';
    field.append(letter == '"' ? 2 : 1, letter);
    // Where the list separator is a semicolon, Excel starts a cell at each one, in spite of our quotes.
    at_cell_start = letter == ';' || (at_cell_start && (letter == ' ' || letter == '"'));
  }
  return field.find_first_of("\",;") == std::string::npos ? field : '"' + field + '"';
}

std::string scoreboard_csv(const std::vector<Standing>& standings) {
  const std::vector<std::string> groups = group_names(standings);
  std::string csv = "\xEF\xBB\xBFrank,submission,language,verdict,score,max_score,";
  for (const std::string& group : groups) csv += csv_text_field("subtask " + group) + ',';
  csv += "cpu_seconds,memory_kib,message,evidence\r\n";

  for (const Standing& row : standings) {
    std::vector<std::string> fields = {row.total ? std::to_string(row.rank) : "",
                                       csv_text_field(row.submission),
                                       csv_text_field(row.language),
                                       std::string(row.verdict ? kit::name_of(*row.verdict) : "pending"),
                                       row.total ? csv_score(row.total->score) : "",
                                       row.total ? csv_score(row.total->max_score) : ""};
    for (const std::string& group : groups) fields.push_back(csv_score(group_score(row, group)));
    fields.insert(fields.end(), {row.ran ? fmt::format("{:.3f}", row.cpu_seconds) : "",
                                 row.ran ? std::to_string(row.memory_kib) : "", csv_text_field(row.cause),
                                 csv_text_field(row.evidence)});
    csv += fmt::format("{}\r\n", fmt::join(fields, ","));
  }
  return csv;
}

}  // namespace judge

#include "judge/report/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/display.hpp"
#include "judge/report/terminal.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

std::string json_line(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string findings_text(const std::vector<Finding>& findings) {
  std::string text;
  for (const Finding& finding : findings) {
    if (finding.valid()) text += printable(finding.file + ": ok; " + finding.summary) + "\n";
    for (const std::string& fault : finding.faults) text += printable(finding.file + ": " + fault) + "\n";
  }
  if (findings.size() == 1) return text;
  return text + fmt::format("{} of {} files are valid\n", std::ranges::count_if(findings, &Finding::valid),
                            findings.size());
}

std::string findings_json(const std::vector<Finding>& findings) {
  nlohmann::json files = nlohmann::json::array();
  for (const Finding& finding : findings) {
    files.push_back({{"file", finding.file},
                     {"valid", finding.valid()},
                     {"summary", finding.summary},
                     {"faults", finding.faults}});
  }
  return json_line({{"format", 1}, {"files", files}});
}

std::string stress_text(const StressSummary& summary) {
  const std::string effort =
      fmt::format("{} in {:.1f} s", kit::counted(summary.cases, "case"), summary.seconds);
  if (summary.verdict == Verdict::AC) return "No failure found: " + effort + ".\n";
  std::string text = Paint(stdout).verdict(summary.verdict) + "  " + printable_lines(summary.message) + "\n";
  if (summary.file.empty()) return text;
  return text + fmt::format("Found after {}. The smallest failing test ({}) is in\n{}\n", effort,
                            summary.test_summary, printable(summary.file));
}

std::string stress_json(const StressSummary& summary) {
  return json_line({{"format", 1},
                    {"cases", summary.cases},
                    {"seconds", summary.seconds},
                    {"verdict", kit::name_of(summary.verdict)},
                    {"message", summary.message},
                    {"file", summary.file.empty() ? nlohmann::json() : nlohmann::json(summary.file)}});
}

}  // namespace judge

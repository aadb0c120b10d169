#include "judge/match/account.hpp"

#include <algorithm>

#include "protocols/kit/text.hpp"

namespace judge {
namespace {

constexpr std::string_view between_runs = "--- next run ---\n";

// Runtimes say on stderr why they gave up.
std::string stderr_hint(std::string_view log) {
  if (const std::size_t mark = log.rfind(between_runs); mark != std::string_view::npos) {
    log.remove_prefix(mark + between_runs.size());
  }
  log = log.substr(0, log.find_last_not_of(" \t\r\n") + 1);
  // Java names the exception before its frames; the others end with it.
  const std::size_t java = log.rfind("Exception in thread");
  std::string_view line = log.substr(java != std::string_view::npos ? java : log.rfind('\n') + 1);
  line = line.substr(0, line.find('\n'));
  while (line.starts_with(' ')) line.remove_prefix(1);
  return line.empty() ? "" : "; stderr: " + kit::quote(line, 120);
}

}  // namespace

void account_for_run(Played& played, const BoxReport& report) {
  TestResult& result = played.result;
  result.cpu_seconds = std::max(result.cpu_seconds, report.cpu_seconds);
  result.wall_seconds = std::max(result.wall_seconds, report.wall_seconds);
  result.memory_kib = std::max(result.memory_kib, report.memory_kib);
  std::string& log = played.evidence.stderr_log;
  if (!log.empty()) log.append(log.ends_with('\n') ? "" : "\n").append(between_runs);
  log += report.log;
}

void set_verdict(Played& played, const Decision& decision) {
  played.result.verdict = decision.verdict;
  played.result.message = decision.message;
  if (decision.verdict == Verdict::RE) played.result.message += stderr_hint(played.evidence.stderr_log);
}

}  // namespace judge

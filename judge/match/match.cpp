#include "judge/match/match.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/match/pipe_channel.hpp"
#include "judge/match/watchdog.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

using Kind = kit::Outcome::Kind;

struct Pass {
  PassFacts facts;
  BoxReport report;
};

Pass play_pass(kit::Referee& referee, const Program& program, const kit::Limits& limits,
               kit::Exchange& record) {
  Pipe input;
  Pipe output;
  Launch launch = program.launch(limits.cpu_seconds * cpu_overrun, limits.memory_mib);
  launch.input = input.reader.get();
  launch.output = output.writer.get();
  Box box = program.start(launch);
  input.reader.close();
  output.writer.close();

  PipeChannel channel(std::move(input.writer), std::move(output.reader), record);
  std::atomic<bool> awaiting_exit = false;
  const Watchdog watchdog(
      box, limits, [&] { return awaiting_exit ? std::optional<std::uint64_t>(0) : channel.waiting(); });

  PassFacts facts{.outcome = referee.play(channel)};
  facts.output_ended = channel.ended();
  const bool refused = facts.outcome.kind == Kind::reject && !facts.output_ended;
  if (refused) box.stop();
  channel.close();
  if (!refused && channel.find_token()) facts.extra_output = channel.read_piece();
  if (!facts.extra_output.empty() || channel.cutoff() != Cutoff::none) box.stop();

  channel.drop_backlog();
  awaiting_exit = true;
  const BoxReport& report = box.wait();
  facts.ending = report;
  facts.cutoff = channel.cutoff() != Cutoff::none ? channel.cutoff() : watchdog.cutoff();
  facts.last_exchange = channel.last_exchange();
  return {std::move(facts), report};
}

// Runtimes say on stderr why they gave up.
std::string stderr_hint(std::string_view log) {
  log = log.substr(0, log.find_last_not_of(" \t\r\n") + 1);
  // Java names the exception before its frames; the others end with it.
  const std::size_t java = log.rfind("Exception in thread");
  std::string_view line = log.substr(java != std::string_view::npos ? java : log.rfind('\n') + 1);
  line = line.substr(0, line.find('\n'));
  while (line.starts_with(' ')) line.remove_prefix(1);
  return line.empty() ? "" : "; stderr: " + kit::quote(line, 120);
}

}  // namespace

void add_pass(Played& played, const Decision& decision, const BoxReport& report) {
  TestResult& result = played.result;
  result.verdict = decision.verdict;
  result.message = decision.message + (decision.verdict == Verdict::RE ? stderr_hint(report.log) : "");
  result.cpu_seconds = std::max(result.cpu_seconds, report.cpu_seconds);
  result.wall_seconds = std::max(result.wall_seconds, report.wall_seconds);
  result.memory_kib = std::max(result.memory_kib, report.memory_kib);
  const std::size_t pass = played.evidence.transcript.size();
  if (pass > 1 && !report.log.empty()) played.evidence.stderr_log += fmt::format("--- run {} ---\n", pass);
  played.evidence.stderr_log += report.log;
}

Played play_match(const kit::Test& test, const Program& program, const kit::Limits& limits) {
  Played played;
  TestResult& result = played.result;
  result.groups = test.groups();
  const auto referee = test.make_referee();
  for (bool goes_on = true; goes_on;) {
    const Pass pass = play_pass(*referee, program, limits, played.evidence.transcript.emplace_back());
    const kit::Outcome& outcome = pass.facts.outcome;
    add_pass(played, decide(pass.facts, limits), pass.report);
    result.stats = outcome.stats;
    const bool counts = result.verdict == Verdict::AC || result.verdict == Verdict::PARTIAL;
    result.score = counts ? outcome.score : 0;
    goes_on = counts && outcome.kind == Kind::next_pass;
  }
  return played;
}

}  // namespace judge

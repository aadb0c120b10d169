#include "judge/match/match.hpp"

#include "judge/match/account.hpp"
#include "judge/match/pipe_channel.hpp"
#include "judge/match/watchdog.hpp"

namespace judge {
namespace {

using Kind = kit::Outcome::Kind;

PassFacts play_pass(kit::Referee& referee, const Program& program, const kit::Limits& limits,
                    Played& played) {
  Pipe input;
  Pipe output;
  Launch launch = program.launch(limits.cpu_seconds * cpu_overrun, limits.memory_mib);
  launch.input = input.reader.get();
  launch.output = output.writer.get();
  Box box = program.start(launch);
  input.reader.close();
  output.writer.close();

  PipeChannel channel(std::move(input.writer), std::move(output.reader),
                      played.evidence.transcript.emplace_back());
  std::atomic<bool> awaiting_exit = false;
  const Watchdog watchdog(
      box, limits, [&] { return awaiting_exit ? std::optional<std::uint64_t>(0) : channel.waiting(); });

  PassFacts facts{.outcome = referee.play(channel)};
  facts.output_ended = channel.ended();
  const bool refused = facts.outcome.kind == Kind::reject && !facts.output_ended;
  if (refused) box.stop();
  channel.close();
  if (!refused && channel.find_token()) facts.extra_output = channel.read_piece();
  facts.excess = channel.excess();
  if (!facts.extra_output.empty() || !facts.excess.empty()) box.stop();

  channel.drop_backlog();
  awaiting_exit = true;
  facts.ending = box.wait();
  account_for_run(played, box.wait());
  facts.cutoff = facts.excess.empty() ? watchdog.cutoff() : Cutoff::output;
  facts.last_exchange = channel.last_exchange();
  return facts;
}

}  // namespace

Played play_match(const kit::Test& test, const Program& program, const kit::Limits& limits) {
  Played played;
  TestResult& result = played.result;
  result.groups = test.groups();
  const auto referee = test.make_referee();
  for (bool goes_on = true; goes_on;) {
    const PassFacts facts = play_pass(*referee, program, limits, played);
    const kit::Outcome& outcome = facts.outcome;
    set_verdict(played, decide(facts, limits));
    result.stats = outcome.stats;
    const bool counts = result.verdict == Verdict::AC || result.verdict == Verdict::PARTIAL;
    result.score = counts ? outcome.score : 0;
    goes_on = counts && outcome.kind == Kind::next_pass;
  }
  return played;
}

}  // namespace judge

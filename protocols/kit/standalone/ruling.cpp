#include "protocols/kit/standalone/ruling.hpp"

#include <stdexcept>

#include "protocols/kit/scripted_channel.hpp"
#include "protocols/kit/standalone/stdio_channel.hpp"

namespace kit::standalone {
namespace {

// Waits for the end of an output that the referee has accepted. Empty if nothing is wrong with it.
std::string find_excess(StdioChannel& channel) {
  channel.close();
  if (!channel.find_token()) return "";
  return "the program printed " + quote(channel.read_piece()) + " after its last answer";
}

}  // namespace

Ruling play_next_pass(const Problem& problem, Dossier& dossier) {
  const auto test = dossier.load(problem);
  const auto referee = test->make_referee();
  for (const std::string& output : dossier.passes) {
    ScriptedChannel replay(output);
    if (referee->play(replay).kind != Outcome::Kind::next_pass) {
      throw std::runtime_error("the record of an earlier pass does not fit the test");
    }
  }

  StdioChannel channel;
  Outcome outcome = referee->play(channel);
  channel.flush();
  // After a rejection the line stays open: at the end of its input the contestant might crash first.
  std::string fault = outcome.kind == Outcome::Kind::reject ? "" : find_excess(channel);
  if (!channel.excess().empty()) fault = channel.excess();
  if (!fault.empty()) outcome = Outcome::reject(outcome.place, fault);
  dossier.passes.push_back(channel.heard());
  return rule_on(outcome, problem, *test, dossier.group);
}

Ruling rule_on(const Outcome& outcome, const Problem& problem, const Test& test, const std::string& group) {
  if (outcome.kind == Outcome::Kind::next_pass) return {Ruling::Kind::next_pass, outcome.place + " is over"};
  if (outcome.kind == Outcome::Kind::reject) return {Ruling::Kind::reject, outcome.explanation()};
  const bool partial = outcome.kind == Outcome::Kind::partial;
  const TestScore alone{partial ? Verdict::PARTIAL : Verdict::AC, outcome.score,
                        group.empty() ? test.groups() : std::vector{group}};
  const Total total = problem.total({&alone, 1});
  // A sum is rounded once, if at all, and not test by test.
  const double points = total.groups.empty() ? outcome.score : total.score;
  return {partial && points == 0 ? Ruling::Kind::reject : Ruling::Kind::accept,
          partial ? outcome.explanation() : outcome.message, points, total.max_score};
}

}  // namespace kit::standalone

#include "judge/match/decide.hpp"

#include <fmt/core.h>

#include <optional>

#include "judge/sandbox/box.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

std::optional<Decision> broken_limit(const Ending& ending, const kit::Limits& limits) {
  if (ending.stopped_at == Ending::Limit::memory || ending.memory_kib > limits.memory_mib << 10) {
    return Decision{Verdict::MLE,
                    fmt::format("the program used more than {} MiB of memory", limits.memory_mib)};
  }
  if (ending.stopped_at == Ending::Limit::cpu || ending.cpu_seconds > limits.cpu_seconds) {
    return Decision{Verdict::TLE,
                    fmt::format("the program used more than {:g} s of CPU time", limits.cpu_seconds)};
  }
  if (ending.stopped_at == Ending::Limit::none) return std::nullopt;
  return Decision{ending.stopped_at == Ending::Limit::wall ? Verdict::TLE : Verdict::RE,
                  "the program " + describe(ending)};
}

std::optional<Decision> cut_off(const PassFacts& facts, const kit::Limits& limits) {
  switch (facts.cutoff) {
    case Cutoff::idle:
      return Decision{Verdict::ILE, "the program and the judge are both waiting to read; " +
                                        (facts.last_exchange.empty() ? "" : facts.last_exchange + "; ") +
                                        "end each answer with a newline and flush the output"};
    case Cutoff::asleep:
      return Decision{Verdict::TLE, fmt::format("the program was still asleep at the wall limit of {:g} s",
                                                wall_limit(limits))};
    case Cutoff::output:
      return Decision{Verdict::OLE, facts.excess};
    case Cutoff::none:
      break;
  }
  return std::nullopt;
}

// The contestant's fault, if any, with the causes in their order of precedence.
std::optional<Decision> find_fault(const PassFacts& facts, const kit::Limits& limits) {
  const bool rejected = facts.outcome.kind == kit::Outcome::Kind::reject;
  if (auto fault = broken_limit(facts.ending, limits)) return fault;
  if (rejected && !facts.output_ended) return Decision{Verdict::WA, facts.outcome.message};
  if (!facts.extra_output.empty()) {
    return Decision{Verdict::WA,
                    "the program printed " + kit::quote(facts.extra_output) + " after its last answer"};
  }
  if (auto fault = cut_off(facts, limits)) return fault;
  if (!facts.ending.clean()) return Decision{Verdict::RE, "the program " + describe(facts.ending)};
  if (rejected) return Decision{Verdict::WA, facts.outcome.message};
  return std::nullopt;
}

}  // namespace

Decision decide(const PassFacts& facts, const kit::Limits& limits) {
  const kit::Outcome& outcome = facts.outcome;
  if (auto fault = find_fault(facts, limits)) {
    if (!outcome.place.empty()) fault->message = outcome.place + ": " + fault->message;
    return *fault;
  }
  if (outcome.kind == kit::Outcome::Kind::partial) return {Verdict::PARTIAL, outcome.explanation()};
  return {Verdict::AC, outcome.message};
}

}  // namespace judge

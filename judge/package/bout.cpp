#include "judge/package/bout.hpp"

#include <fmt/core.h>

#include "judge/match/account.hpp"
#include "judge/match/pipe_channel.hpp"
#include "judge/package/sealed_copy.hpp"
#include "judge/package/words.hpp"

namespace judge {
namespace {

constexpr std::size_t largest_feedback_mib = 256;
constexpr std::size_t longest_log_part = 64 << 10;

}  // namespace

void blame(const JuryProgram& program, const BoxReport& report, std::string_view advice) {
  const std::string said = last_line(report.log);
  throw JuryFailure(
      fmt::format("{} {}{}{}{}", program.title(), describe(report), advice, said.empty() ? "" : ": ", said));
}

Bout::Bout(const Package& package, const Case& test, const Program& contestant, kit::Limits limits,
           Route route)
    : package_(package), test_(test), contestant_(contestant), limits_(limits), route_(route) {
  fs::create_directory(feedback_);
  fs::create_directory(handed_);
  played_.result.groups = test.groups;
}

std::optional<std::string> Bout::read_feedback(const std::string& name) const {
  const fs::path file = feedback_ / name;
  const fs::file_status status = fs::symlink_status(file);
  if (!fs::exists(status)) return std::nullopt;
  if (!fs::is_regular_file(status) || fs::file_size(file) > largest_feedback_mib << 20) {
    throw JuryFailure(
        fmt::format("the jury's {} is not a plain file of at most {} MiB", name, largest_feedback_mib));
  }
  return read_file(file, largest_feedback_mib);
}

fs::path Bout::hand_over(std::string_view content) {
  fs::path file = handed_ / std::to_string(++handed_count_);
  write_file(file, content);
  return file;
}

Box Bout::start_contestant(int input, int output) const {
  Launch launch = contestant_.launch(limits_.cpu_seconds * cpu_overrun, limits_.memory_mib);
  launch.command.insert(launch.command.end(), test_.contestant_arguments.begin(),
                        test_.contestant_arguments.end());
  launch.input = input;
  launch.output = output;
  return contestant_.start(launch);
}

Desk& Bout::desk_of(const JuryProgram& program, Role role) {
  const std::vector<std::string> readable = {test_.input, test_.answer, handed_};
  return desks_.try_emplace(&program, program, role, readable, std::vector{feedback_.string()}).first->second;
}

std::uint64_t Bout::output_bytes() const {
  return package_.limits.output_mib.value_or(kit::Channel::default_output_mib) << 20;
}

std::optional<kit::Outcome> Bout::interact(const JuryProgram& interactor,
                                           const std::vector<std::string>& arguments, const Ruling& ruling) {
  kit::Exchange* record = route_ != Route::shared ? &played_.evidence.transcript.emplace_back() : nullptr;
  const std::unique_ptr<Tap> tap = route_ == Route::tapped ? std::make_unique<Tap>() : nullptr;
  const auto start_interactor = [&](int input, int output) {
    Desk& desk = desk_of(interactor, tap ? Role::tapped_tool : Role::tool);
    Launch launch = desk.launch(arguments);
    launch.input = input;
    launch.output = output;
    if (tap) tap->attach(launch);
    return desk.start(launch);
  };
  Dialogue dialogue([&](int input, int output) { return start_contestant(input, output); }, start_interactor,
                    {limits_, output_bytes(), package_.limits.jury_seconds}, record, tap.get());
  const auto collect = [&] {
    account_for_run(played_, dialogue.contestant_report());
    log(interactor.title(), dialogue.jury_report().log);
  };
  PassFacts facts;
  try {
    facts = dialogue.play(ruling);
  } catch (const JuryFailure&) {
    dialogue.end();
    collect();
    throw;
  }
  collect();
  if (record != nullptr) {
    facts.last_exchange = describe_last_exchange(*record);
  } else if (facts.cutoff != Cutoff::output) {
    // The kernel's count includes stderr, so it can clear a contestant but not convict it.
    const bool cleared = facts.ending.written_bytes.value_or(UINT64_MAX) <= output_bytes();
    if (facts.cutoff == Cutoff::idle || !cleared) needs_watching_ = true;
  }
  return survives(facts) ? std::optional(facts.outcome) : std::nullopt;
}

std::optional<std::string> Bout::feed(std::string_view input) {
  kit::Exchange& record = played_.evidence.transcript.emplace_back();
  if (route_ != Route::shared) record.add_input(input);
  const Descriptor input_file = sealed_copy(input);
  Pipe output;
  Box contestant = start_contestant(input_file.get(), output.writer.get());
  output.writer.close();
  const Watchdog watchdog(contestant, limits_, [] { return 0; });

  PassFacts facts{.outcome = kit::Outcome::accept(0, "")};
  std::vector<char> buffer(1 << 16);
  while (facts.cutoff == Cutoff::none) {
    const ssize_t size = read(output.reader.get(), buffer.data(), buffer.size());
    if (size < 0 && errno == EINTR) continue;
    if (checked(size, "read") == 0) break;
    record.add_output(std::string_view(buffer.data(), size));
    if (record.output().size() > output_bytes()) facts.cutoff = Cutoff::output;
  }
  if (facts.cutoff != Cutoff::none) contestant.stop();
  facts.ending = contestant.wait();
  account_for_run(played_, contestant.wait());
  if (facts.cutoff == Cutoff::none && watchdog.cutoff() != Cutoff::none) facts.cutoff = Cutoff::asleep;
  return survives(facts) ? std::optional(record.output()) : std::nullopt;
}

BoxReport Bout::consult(const JuryProgram& program, const std::vector<std::string>& arguments,
                        std::string_view input) {
  BoxReport report = desk_of(program, Role::tool).run(arguments, input);
  log(program.title(), report.log);
  return report;
}

bool Bout::survives(PassFacts facts) {
  facts.outcome.place = place_;
  facts.excess = kit::printed_more_than(static_cast<long>(output_bytes() >> 20));
  const Decision decision = decide(facts, limits_);
  if (decision.verdict != Verdict::AC) set_verdict(played_, decision);
  return decision.verdict == Verdict::AC;
}

void Bout::finish(const kit::Outcome& outcome) {
  if (!survives({.outcome = outcome})) return;
  played_.result.verdict = Verdict::AC;
  played_.result.score = outcome.score;
  played_.result.message = outcome.message;
}

void Bout::fail(const std::string& cause) {
  played_.result.verdict = Verdict::JE;
  played_.result.score = 0;
  played_.result.message = kit::Outcome::reject(place_, cause).explanation();
}

void Bout::log(std::string_view title, std::string_view text) {
  if (text.empty()) return;
  const bool clipped = text.size() > longest_log_part;
  played_.evidence.jury_log += fmt::format("== {}{}\n{}{}", title, clipped ? ", the end of it" : "",
                                           text.substr(clipped ? text.size() - longest_log_part : 0),
                                           text.ends_with('\n') ? "" : "\n");
}

}  // namespace judge

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/match/result.hpp"
#include "judge/package/desk.hpp"
#include "judge/package/dialogue.hpp"

namespace judge {

// How the text of the two sides travels, the fastest way first.
enum class Route {
  shared,   // they share their pipes, and the judge sees nothing
  tapped,   // the same, with a Tap in the interactor
  relayed,  // through the judge, which works for any program and buffers a flood
};

// One contestant on one test of a package: the steps from which a Jury makes its passes.
// A step that returns false or nothing has given the test its verdict. All of them throw JuryFailure,
// and interact() also NeedsRelay.
class Bout {
 public:
  using Ruling = Dialogue::Ruling;

  Bout(const Package& package, const Case& test, const Program& contestant, kit::Limits limits, Route route);

  // Where the jury's programs leave their findings. It lasts for all passes.
  const fs::path& feedback() const { return feedback_; }
  // Throws JuryFailure for anything but a plain file of sensible size.
  std::optional<std::string> read_feedback(const std::string& name) const;
  // A new file that the jury's programs can read, but not change.
  fs::path hand_over(std::string_view content);

  // Names the pass in messages.
  void set_place(std::string place) { place_ = std::move(place); }
  // A pass against an interactor.
  std::optional<kit::Outcome> interact(const JuryProgram& interactor,
                                       const std::vector<std::string>& arguments, const Ruling& ruling);
  // A pass on a fixed input. Returns the contestant's output.
  std::optional<std::string> feed(std::string_view input);
  // Runs a program of the jury by itself.
  BoxReport consult(const JuryProgram& program, const std::vector<std::string>& arguments,
                    std::string_view input);
  // Ends the test, which the contestant has so far survived.
  void finish(const kit::Outcome& outcome);
  // Ends the test with JE.
  void fail(const std::string& cause);

  void log(std::string_view title, std::string_view text);
  // On the shared route: the contestant idled, or may have printed too much.
  bool needs_watching() const { return needs_watching_; }
  Played& played() { return played_; }

 private:
  Box start_contestant(int input, int output) const;
  Desk& desk_of(const JuryProgram& program, Role role);
  std::uint64_t output_bytes() const;
  bool survives(PassFacts facts);

  const Package& package_;
  const Case& test_;
  const Program& contestant_;
  kit::Limits limits_;
  Route route_;
  TempFolder scratch_;
  fs::path feedback_ = scratch_.path() / "feedback";
  fs::path handed_ = scratch_.path() / "handed";
  bool needs_watching_ = false;
  int handed_count_ = 0;
  std::map<const JuryProgram*, Desk> desks_;  // a program has one role in a bout
  std::string place_;
  Played played_;
};

// Throws JuryFailure, saying how the program ended and the last thing it said.
[[noreturn]] void blame(const JuryProgram& program, const BoxReport& report, std::string_view advice = "");

}  // namespace judge

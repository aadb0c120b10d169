#include "judge/package/scoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "judge/package/words.hpp"

namespace judge {
namespace {

// A jury prints its score with few digits, so a full score may lie a little past the bound.
bool exceeds(double score, double bound) { return score > bound + 1e-6 * std::max(1.0, std::abs(bound)); }

// So that three thirds of 100 are 100.
double tidied(double score) { return std::abs(score) < 1e6 ? std::round(score * 1e9) / 1e9 : score; }

double awarded_number(const std::string& text, std::string_view what, double low, double high) {
  const std::vector<std::string> words = split_words(text.substr(0, 4096));
  const auto number = words.size() == 1 ? kit::parse_number<double>(words[0]) : std::nullopt;
  if (!number || !std::isfinite(*number)) {
    throw JuryFailure(
        fmt::format("the jury's {} is {}, which is no number", what, kit::quote(last_line(text))));
  }
  if (*number < low || exceeds(*number, high)) {
    throw JuryFailure(fmt::format("the jury's {} is {}, outside {} to {}", what, *number, low, high));
  }
  return std::min(*number, high);
}

double aggregate(const Group& group, const std::vector<double>& scores, bool flawless) {
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  switch (group.aggregation) {
    case Group::Aggregation::sum:
      return sum;
    case Group::Aggregation::average:
      return sum / static_cast<double>(scores.size());
    case Group::Aggregation::min:
      return std::ranges::min(scores);
    case Group::Aggregation::max:
      return std::ranges::max(scores);
    case Group::Aggregation::pass_fail:
      break;
  }
  return flawless ? group.high : 0;
}

struct Grade {
  bool accepted = true;  // as the format sees it
  bool flawless = true;  // every test below is AC
  double score = 0;
  double best = 0;
};

class Grader {
 public:
  Grader(std::span<const Case> tests, std::span<const TestResult> results)
      : tests_(tests), results_(results) {}

  Grade grade(const Group& group) {
    if (group.test) {
      const TestResult& result = results_[*group.test];
      const bool accepted = result.verdict == Verdict::AC;
      return {accepted, accepted, accepted ? result.score : group.reject_score, tests_[*group.test].best};
    }
    Grade whole = combine(group);
    if (!std::ranges::all_of(group.prerequisites, [&](const std::string& name) { return passed(name); })) {
      whole = {false, false, 0, whole.best};
    }
    if (exceeds(whole.score, std::max(group.high, 0.0)) ||
        (whole.flawless && exceeds(group.low, whole.score))) {
      throw JuryFailure(fmt::format("the score of {} is {}, outside its range of {} to {}",
                                    group.name.empty() ? "the submission" : group.name, whole.score,
                                    group.low, group.high));
    }
    // Points that the package did not announce show that the default score is not the best.
    if (exceeds(whole.score, whole.best)) whole.best = unbounded;
    whole.score = tidied(group.weight * whole.score);
    whole.best = tidied(group.weight * std::min(whole.best, group.high));
    if (group.listed) listed.push_back({group.name, whole.score, std::isfinite(whole.best) ? whole.best : 0});
    return grades[group.name] = whole;
  }

  std::map<std::string, Grade, std::less<>> grades;
  std::vector<kit::GroupScore> listed;

 private:
  // A group with no test in the chosen set holds nothing back.
  bool passed(const std::string& name) const { return !grades.contains(name) || grades.at(name).flawless; }

  Grade combine(const Group& group) {
    Grade whole;
    bool any_accepted = false;
    std::vector<double> scores;
    std::vector<double> bests;
    for (const Group& member : group.members) {
      const Grade part = grade(member);
      whole.flawless = whole.flawless && part.flawless;
      if (member.weight == 0) continue;
      bests.push_back(part.best);
      if (group.stops_at_rejection && !whole.accepted) continue;
      scores.push_back(part.score);
      whole.accepted = whole.accepted && part.accepted;
      any_accepted = any_accepted || part.accepted;
    }
    if (scores.empty()) return whole;
    whole.accepted = whole.accepted || group.accepts_always || (group.accepts_if_any && any_accepted);
    whole.score = whole.accepted ? aggregate(group, scores, whole.flawless) : 0;
    whole.best = aggregate(group, bests, true);
    return whole;
  }

  std::span<const Case> tests_;
  std::span<const TestResult> results_;
};

}  // namespace

double score_of(const Case& test, const Award& award) {
  if (test.scoring == Scoring::none) return test.worth;
  if (award.points && award.multiplier)
    throw JuryFailure("the jury gave both a score and a score multiplier");
  if (test.scoring == Scoring::forbidden && (award.points || award.multiplier)) {
    throw JuryFailure("the jury gave a score to a test of a pass-fail group");
  }
  if (award.points) {
    return awarded_number(*award.points, "score", test.scoring == Scoring::free ? -unbounded : 0,
                          test.scoring == Scoring::bounded ? test.worth : unbounded);
  }
  if (test.worth == unbounded)
    throw JuryFailure("the jury gave no score to a test whose group has no max_score");
  return award.multiplier ? test.worth * awarded_number(*award.multiplier, "score multiplier", 0, 1)
                          : test.worth;
}

kit::Total total_of(const Group& root, std::span<const Case> tests, std::span<const TestResult> results) {
  Grader grader(tests, results);
  const Grade whole = grader.grade(root);
  return {whole.score, std::isfinite(whole.best) ? whole.best : 0, std::move(grader.listed)};
}

std::map<std::string, double> scores_of_groups(const Group& root, std::span<const Case> tests,
                                               std::span<const TestResult> results) {
  Grader grader(tests, results);
  grader.grade(root);
  std::map<std::string, double> scores;
  for (const auto& [name, grade] : grader.grades) scores[name] = grade.score;
  return scores;
}

}  // namespace judge

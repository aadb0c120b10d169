#include "judge/report/html/exhibits.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

namespace judge {
namespace {

using kit::Json;

// Beyond this a browser labours, and the transcript is most likely endless output.
constexpr std::size_t longest_replayed = 32 << 20;
constexpr std::size_t shown_of_each_end = 256 << 10;
constexpr std::size_t podium = 3;

// What each step costs, against reading a byte.
constexpr std::size_t effort_to_open = 100'000;
constexpr std::size_t effort_per_move_byte = 25;
constexpr std::size_t effort_per_packed_byte = 10;

struct Candidate {
  const TestResult* test;
  std::size_t round;  // its place among its submission's tests, failures first
  bool leader;        // the first of a submission on the podium
  std::size_t size;   // of its transcript
};

// Each submission gets one replay before any gets two, and short replays go before long ones.
std::vector<Candidate> rank_candidates(const ResultsFolder& folder, const std::vector<Result>& results) {
  std::vector<std::size_t> ranking(results.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(), [&](std::size_t i) { return results[i].total.score; });

  std::vector<Candidate> candidates;
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    std::size_t round = 0;
    for (const bool accepted : {false, true}) {
      for (const TestResult& test : results[ranking[rank]].tests) {
        if (test.evidence.empty() || (test.verdict == Verdict::AC) != accepted) continue;
        candidates.push_back({&test, round, round == 0 && rank < podium, folder.transcript_size(test)});
        ++round;
      }
    }
  }
  std::ranges::stable_sort(candidates, {},
                           [](const Candidate& one) { return std::tuple(!one.leader, one.round, one.size); });
  return candidates;
}

class ExhibitPacker {
 public:
  ExhibitPacker(kit::View* view, Parcels& parcels) : view_(view), parcels_(parcels) {}

  std::size_t effort() const { return effort_ + effort_per_packed_byte * parcels_.unpacked_size(); }

  Json pack(const Evidence& evidence, std::string_view message) {
    std::string text = kit::to_text(evidence.transcript);
    effort_ += effort_to_open + text.size();
    const bool clipped = text.size() > longest_replayed;
    if (clipped) text.replace(shown_of_each_end, text.size() - 2 * shown_of_each_end, "\n[...]\n");

    // The judge's opening lines are the test, the same for every submission.
    const std::size_t opening = std::min(text.find("\n>"), text.size());
    effort_ += effort_per_move_byte * (text.size() - opening);
    const std::vector parts = {parcels_.add(std::string_view(text).substr(0, opening)),
                               parcels_.add(std::string_view(text).substr(opening))};

    Json replay;
    if (const auto made = view_ && !clipped ? view_->replay(evidence.transcript, message) : std::nullopt) {
      replay = std::vector{parcels_.add(made->scene.text()), parcels_.add(made->moves.text())};
    }
    return Json::object({{"transcript", parts},
                         {"clipped", clipped},
                         {"stderr", parcels_.add(evidence.stderr_log)},
                         {"jury", parcels_.add(evidence.jury_log)},
                         {"replay", replay}});
  }

 private:
  kit::View* view_;
  Parcels& parcels_;
  std::size_t effort_ = 0;
};

}  // namespace

Json pack_exhibits(const ResultsFolder& folder, const std::vector<Result>& results, kit::View* view,
                   PageBudget budget, Parcels& parcels) {
  const bool complete = results.size() == 1;
  ExhibitPacker packer(view, parcels);
  std::set<std::string_view> packed;  // equal submissions share their evidence
  std::vector<Json> exhibits;
  std::size_t listed = 0;
  for (const Candidate& candidate : rank_candidates(folder, results)) {
    const TestResult& test = *candidate.test;
    const bool fits = packer.effort() + effort_per_move_byte * candidate.size <= budget.effort &&
                      parcels.lines().size() + listed + candidate.size <= budget.bytes;
    if (!(fits || complete) || !packed.insert(test.evidence).second) continue;
    const Parcels::Mark before = parcels.mark();
    const Json exhibit = std::vector<Json>{test.evidence, packer.pack(folder.evidence(test), test.message)};
    // Logs and replays can be larger than the transcript let on.
    if (!complete && parcels.lines().size() + listed + exhibit.text().size() > budget.bytes) {
      parcels.return_to(before);
      continue;
    }
    listed += exhibit.text().size();
    exhibits.push_back(exhibit);
  }
  return exhibits;
}

}  // namespace judge

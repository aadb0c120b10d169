#pragma once

#include <vector>

#include "judge/batch/results_folder.hpp"
#include "judge/report/html/parcels.hpp"
#include "protocols/kit/view.hpp"

namespace judge {

// For a page of several submissions. A page of one holds all its evidence.
struct PageBudget {
  std::size_t bytes = 23'000'000;
  // In bytes read, with dearer steps weighted to match. A count and not a clock, so that a folder
  // always gives the same page.
  std::size_t effort = 500'000'000;
};

// Packs the transcripts, logs and replays of `results`, the most telling first, while the budget
// lasts. Returns the list that judge/report/web/data.js calls Report.evidence. `view` may be null.
kit::Json pack_exhibits(const ResultsFolder& folder, const std::vector<Result>& results, kit::View* view,
                        PageBudget budget, Parcels& parcels);

}  // namespace judge

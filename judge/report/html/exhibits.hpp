#pragma once

#include <vector>

#include "judge/report/html/html.hpp"
#include "judge/report/html/parcels.hpp"
#include "protocols/kit/view.hpp"

namespace judge {

// Packs the transcripts, logs and replays of `results`, the most telling first, while the budget
// lasts. Returns the list that judge/report/web/data.js calls Report.evidence. `view` may be null.
kit::Json pack_exhibits(const ResultsFolder& folder, const std::vector<Result>& results, kit::View* view,
                        PageBudget budget, Parcels& parcels);

}  // namespace judge

// The HTML report: one file that opens offline. docs/report.md is its manual.
//
// The page is the modules of judge/report/web and of the problem's folder, plus parcels of data.
// Whatever a user wrote or named is inside a parcel, in base64, so none of it meets the HTML parser.
// The page opens the index at the start, and the parcels of a test when that test is shown.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/batch/results_folder.hpp"

namespace judge {

// For a page of several submissions. A page of one holds all its evidence.
struct PageBudget {
  std::size_t bytes = 23'000'000;
  // In bytes read, with dearer steps weighted to match. A count and not a clock, so that a folder
  // always gives the same page.
  std::size_t effort = 500'000'000;
};

// `unjudged` counts the submissions that have no result yet.
std::string html_report(const ResultsFolder& folder, const Manifest& manifest, std::vector<Result> results,
                        std::size_t unjudged, PageBudget budget = {});

}  // namespace judge

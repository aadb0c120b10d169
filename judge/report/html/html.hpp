// The HTML report: one file that opens offline. docs/report.md is its manual.
//
// The page is the modules of judge/report/web and of the problem's folder, plus parcels of data.
// Whatever a user wrote or named is inside a parcel, in base64, so none of it meets the HTML parser.
// The page opens the index at the start, and the parcels of a test when that test is shown.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/batch/results_folder.hpp"

namespace judge {

// `entries` has the result of each of the manifest's entries, or nothing if it is not judged yet.
std::string html_report(const ResultsFolder& folder, const Manifest& manifest,
                        std::vector<std::optional<Result>> entries);

}  // namespace judge

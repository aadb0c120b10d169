// What `batch` and `report` print of a results folder.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "judge/batch/results_folder.hpp"
#include "judge/batch/workers.hpp"
#include "judge/report/scoreboard.hpp"

namespace judge {

enum class View { none, table, json };

// Called from several threads, with each entry's number in the manifest.
using ResultVisitor = std::function<void(std::size_t entry, const Result&)>;

// Reads each result once, a few at a time, prints the view and returns the ranking.
std::vector<Standing> show_results(const ResultsFolder& folder, const Manifest& manifest,
                                   const Workers& workers, View view, const ResultVisitor& visit = {});

// A line for each, under a heading; empty if there are none.
std::string skipped_text(const std::vector<Manifest::Skipped>& skipped);

std::size_t count_pending(const std::vector<Standing>& standings);

// Logs the command that makes a page of this results folder.
void suggest_html_report(const std::string& folder);

}  // namespace judge

#include "judge/report/html/html.hpp"

#include <algorithm>

#include "judge/match/result_json.hpp"
#include "judge/report/html/exhibits.hpp"
#include "judge/report/html/page.hpp"
#include "protocols/kit/catalog.hpp"

namespace judge {
namespace {

// What the problem adds to the page. An outside package has only its name.
struct ProblemView {
  std::string title;
  std::unique_ptr<kit::View> view;
  kit::Json module;
  kit::Files files;
};

ProblemView find_view(const Manifest& manifest) {
  const auto entry = std::ranges::find(kit::catalog(), manifest.problem, &kit::CatalogEntry::name);
  if (entry == kit::catalog().end()) return {manifest.problem};
  kit::Settings settings(manifest.settings);
  const auto problem = entry->make(settings);
  const std::string module = "protocols/" + manifest.problem + "/view.js";
  if (std::ranges::count(entry->files, module, &kit::File::name) == 0) return {problem->title()};
  return {problem->title(), problem->make_view(), module, entry->files};
}

void shorten(std::string& text, std::size_t most) {
  if (text.size() > most) text.replace(most, std::string::npos, " [...]");
}

// Compilers and outside checkers can say more than a page of many submissions has room for.
void shorten_messages(std::vector<Result>& results, std::size_t bytes) {
  for (Result& result : results) {
    const std::size_t share = bytes / results.size() / 2;
    shorten(result.message, share);
    for (TestResult& test : result.tests)
      shorten(test.message, std::max<std::size_t>(share / result.tests.size(), 120));
  }
}

std::string results_json(std::vector<Result>& results) {
  std::string text = "[";
  for (Result& result : results) {
    // The page has no use for these hashes, and they do not compress.
    for (TestResult& test : result.tests) test.key.clear();
    text += (text.size() > 1 ? "," : "") + to_json(result);
  }
  return text + "]";
}

}  // namespace

std::string html_report(const ResultsFolder& folder, const Manifest& manifest,
                        std::vector<std::optional<Result>> entries) {
  std::vector<Result> results;
  for (std::optional<Result>& entry : entries) {
    if (entry) results.push_back(std::move(*entry));
  }
  const PageBudget budget;
  const ProblemView problem = find_view(manifest);
  if (results.size() > 1) shorten_messages(results, budget.bytes / 2);
  Parcels parcels;
  const std::size_t results_parcel = parcels.add(results_json(results));
  const kit::Json evidence = pack_exhibits(folder, results, problem.view.get(), budget, parcels);

  std::vector<std::string> tests;
  std::ranges::transform(manifest.tests, std::back_inserter(tests), &TestInfo::name);
  std::vector<std::vector<std::string>> skipped;
  std::ranges::transform(manifest.skipped, std::back_inserter(skipped), [](const auto& file) {
    return std::vector{file.path, file.reason};
  });
  // The manifest's seed is secret, and stays out.
  parcels.add(kit::Json::object({{"title", problem.title},
                                 {"folder", folder.path().string()},
                                 {"settings", manifest.settings},
                                 {"cpuSeconds", manifest.limits.cpu_seconds},
                                 {"memoryMib", manifest.limits.memory_mib},
                                 {"tests", tests},
                                 {"results", results_parcel},
                                 {"unjudged", entries.size() - results.size()},
                                 {"skipped", skipped},
                                 {"evidence", evidence},
                                 {"view", problem.module}})
                  .text());
  return assemble_page(problem.files, parcels.lines());
}

}  // namespace judge

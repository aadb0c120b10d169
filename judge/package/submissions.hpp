// A package's own submissions, and what its folders, submissions.yaml and tags expect of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/match/result.hpp"
#include "judge/package/package.hpp"

namespace judge {

std::vector<fs::path> list_submissions(const Package& package);

// Nothing if the result is as expected.
std::optional<std::string> check_submission(const Package& package, const fs::path& submission,
                                            const Result& result);

// The file or Java class at which submissions.yaml starts a submission. Empty for the usual one.
std::string stated_entry_point(const Package& package, const fs::path& submission);

// The tests on which the submission must stay well within the time limit.
std::vector<std::size_t> tests_bounding_time(const Package& package, const fs::path& submission);

// Every `message` of submissions.yaml.
std::vector<std::string> wanted_messages(const Yaml& rules);

// With * and {a,b}. A path also matches if one of its folders does.
bool matches_glob(const std::string& pattern, const std::string& path);

}  // namespace judge

#include "judge/match/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

constexpr std::string_view results_tag = "@EXPECTED_RESULTS@";
constexpr std::string_view score_tag = "@EXPECTED_SCORE@";
// Scores are shown with few decimals, and a tag is copied from what was shown.
constexpr double score_tolerance = 0.005;

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  for (char& letter : capitals) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return capitals;
}

// The words that follow a tag, up to the end of its line or comment.
std::optional<std::vector<std::string>> words_after_tag(std::string_view capitals, std::string_view tag) {
  const std::size_t start = capitals.find(tag);
  if (start == std::string_view::npos) return std::nullopt;
  std::string_view rest = capitals.substr(start + tag.size());
  rest = rest.substr(0, rest.find_first_of("\r\n*/#(}\""));
  std::vector<std::string> words;
  constexpr std::string_view separators = " \t,:";
  while (rest.find_first_not_of(separators) != std::string_view::npos) {
    rest.remove_prefix(rest.find_first_not_of(separators));
    rest.remove_prefix(words.emplace_back(rest.substr(0, rest.find_first_of(separators))).size());
  }
  if (words.empty()) throw kit::InputError(fmt::format("nothing follows {}", tag));
  return words;
}

Expectation::Range parse_score_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto number = [](std::string_view end) {
    if (end.starts_with(' ')) end.remove_prefix(1);
    if (end.ends_with(' ')) end.remove_suffix(1);
    return kit::parse_number<double>(end);
  };
  const auto low = number(text.substr(0, dots));
  const auto high = dots == std::string_view::npos ? low : number(text.substr(dots + 2));
  if (!low || !high || !std::islessequal(*low, *high)) {
    throw kit::InputError(
        fmt::format("{} needs a number or a range such as 52..54, not {}", score_tag, kit::quote(text)));
  }
  return {*low, *high};
}

std::vector<Verdict> verdicts_of_folder(const fs::path& submission) {
  for (fs::path folder = fs::absolute(submission).lexically_normal().parent_path();
       folder.has_relative_path(); folder = folder.parent_path()) {
    if (auto verdicts = verdicts_called(folder.filename().native()); !verdicts.empty()) return verdicts;
  }
  return {};
}

std::string verdict_with_cause(const Result& result) {
  const std::string_view name = kit::name_of(result.verdict);
  const auto cause = std::ranges::find(result.tests, result.verdict, &TestResult::verdict);
  if (result.verdict == Verdict::AC || cause == result.tests.end()) return std::string(name);
  return fmt::format("{} on test {} ({})", name, cause->name, cause->message);
}

}  // namespace

std::vector<Verdict> verdicts_called(std::string_view name) {
  using enum Verdict;
  // The folders of ICPC packages, then DOMjudge's words.
  static const std::map<std::string_view, std::vector<Verdict>> long_names = {
      {"ACCEPTED", {AC}},
      {"PARTIALLY_ACCEPTED", {PARTIAL}},
      {"WRONG_ANSWER", {WA}},
      {"RUN_TIME_ERROR", {RE}},
      {"RUNTIME_ERROR", {RE}},
      {"RTE", {RE}},
      {"TIME_LIMIT_EXCEEDED", {TLE}},
      {"MEMORY_LIMIT_EXCEEDED", {MLE}},
      {"OUTPUT_LIMIT_EXCEEDED", {OLE}},
      {"IDLENESS_LIMIT_EXCEEDED", {ILE}},
      {"COMPILE_ERROR", {CE}},
      {"REJECTED", {PARTIAL, WA, RE, TLE, MLE, OLE, ILE}},
      {"CORRECT", {AC}},
      {"NO_OUTPUT", {WA}},
      {"RUN_ERROR", {RE}},
      {"TIMELIMIT", {TLE}},
      {"MEMORY_LIMIT", {MLE}},
      {"OUTPUT_LIMIT", {OLE}},
      {"COMPILER_ERROR", {CE}},
  };
  std::string word = in_capitals(name);
  std::ranges::replace(word, '-', '_');
  if (const auto verdict = kit::verdict_named(word); verdict && verdict != JE) return {*verdict};
  const auto found = long_names.find(word);
  return found == long_names.end() ? std::vector<Verdict>() : found->second;
}

Expectation parse_expectation(std::string_view source) {
  const std::string capitals = in_capitals(source);
  Expectation expected;
  for (const auto& word : words_after_tag(capitals, results_tag).value_or(std::vector<std::string>())) {
    const std::vector<Verdict> verdicts = verdicts_called(word);
    if (verdicts.empty()) {
      throw kit::InputError(fmt::format("{} names an unknown verdict, {}", results_tag, kit::quote(word)));
    }
    expected.verdicts.insert(expected.verdicts.end(), verdicts.begin(), verdicts.end());
  }
  if (const auto words = words_after_tag(capitals, score_tag)) {
    expected.score = parse_score_range(fmt::to_string(fmt::join(*words, " ")));
  }
  return expected;
}

Expectation read_expectation_tags(const fs::path& submission) {
  if (!fs::is_directory(submission)) return parse_expectation(read_file(submission));
  std::string sources;
  for (const fs::path& file : files_below(submission)) sources += read_file(file) + '\n';
  return parse_expectation(sources);
}

std::optional<std::string> describe_miss(const Expectation& expected, const Result& result) {
  if (!result.scored()) return "the judge failed (JE)";
  if (!expected.verdicts.empty() && std::ranges::count(expected.verdicts, result.verdict) == 0) {
    std::vector<std::string_view> names(expected.verdicts.size());
    std::ranges::transform(expected.verdicts, names.begin(), kit::name_of);
    return fmt::format("expected {}, got {}", fmt::join(names, " or "), verdict_with_cause(result));
  }
  if (!expected.score) return std::nullopt;
  const auto [low, high] = *expected.score;
  const double score = result.total.score;
  if (score >= low - score_tolerance && score <= high + score_tolerance) return std::nullopt;
  return fmt::format("expected a score of {}{}, got {}", kit::decimal(low, 6),
                     low == high ? "" : ".." + kit::decimal(high, 6), kit::decimal(score, 6));
}

std::optional<std::string> missed_expectation(const fs::path& submission, const Result& result) {
  Expectation expected;
  try {
    expected = read_expectation_tags(submission);
  } catch (const kit::InputError& error) {
    return error.what();
  }
  if (expected.verdicts.empty()) expected.verdicts = verdicts_of_folder(submission);
  if (expected.verdicts.empty() && !expected.score) {
    return fmt::format("nothing is expected of it: move it to a folder such as accepted/, or add {}: {}",
                       results_tag, kit::name_of(result.verdict));
  }
  return describe_miss(expected, result);
}

}  // namespace judge

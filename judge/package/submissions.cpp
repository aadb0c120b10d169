#include "judge/package/submissions.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include "judge/match/expectation.hpp"
#include "judge/package/scoring.hpp"
#include "judge/package/words.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

using Words = std::vector<std::string>;

const Words format_verdicts = {"ac", "wa", "tle", "rte"};
const Words rule_keys = {"language", "entrypoint", "authors", "model_solution",    "permitted",
                         "required", "score",      "message", "use_for_time_limit"};

// What a submission must do on the tests that `tests` matches.
struct Rule {
  std::string tests = "*";
  Words permitted = format_verdicts;
  Words required = format_verdicts;
  const Yaml* yaml = nullptr;

  const Yaml& operator[](std::string_view key) const {
    static const Yaml none;
    return yaml == nullptr ? none : (*yaml)[key];
  }
};

// The format knows four verdicts.
std::string in_format(Verdict verdict) {
  using enum Verdict;
  if (verdict == AC) return "ac";
  if (verdict == TLE || verdict == ILE) return "tle";
  return verdict == RE || verdict == MLE || verdict == OLE ? "rte" : "wa";
}

std::optional<Rule> rule_of_folder(const std::string& folder, bool legacy) {
  const Words& any = format_verdicts;
  if (folder == "accepted") return Rule{"*", {"ac"}};
  if (folder == "rejected") return Rule{"*", any, {"wa", "tle", "rte"}};
  if (folder == "wrong_answer") return Rule{"*", {"ac", "wa"}, {"wa"}};
  if (folder == "time_limit_exceeded")
    return Rule{"*", legacy ? Words{"ac", "wa", "tle"} : Words{"ac", "tle"}, {"tle"}};
  if (folder == "run_time_error") return Rule{"*", legacy ? any : Words{"ac", "rte"}, {"rte"}};
  if (folder == "brute_force") return Rule{"*", {"ac", "tle", "rte"}, {"tle", "rte"}};
  return std::nullopt;
}

Rule laid_over(Rule rule, const Yaml& yaml) {
  if (yaml["permitted"]) rule.permitted = yaml["permitted"].choices(format_verdicts);
  if (yaml["required"]) rule.required = yaml["required"].choices(format_verdicts);
  rule.yaml = &yaml;
  return rule;
}

// Empty for a submission that is not the package's own.
std::string name_in_package(const Package& package, const fs::path& submission) {
  const fs::path top = package.folder.root() / "submissions";
  const fs::path path = real_place(submission);
  return package.folder_rules != FolderRules::own && lies_in(path, top) ? path.lexically_relative(top) : "";
}

std::string folder_of(const std::string& name) { return name.substr(0, name.find('/')); }

std::vector<Rule> rules_for(const Package& package, const std::string& name) {
  const std::string folder = folder_of(name);
  const std::optional<Rule> usual = rule_of_folder(folder, package.folder_rules == FolderRules::legacy);
  std::vector<Rule> rules;
  if (usual && !package.submission_rules[folder]) rules.push_back(*usual);
  for (const Yaml& entry : package.submission_rules.entries()) {
    if (!entry || !matches_glob(entry.key(), name)) continue;
    rules.push_back(laid_over(entry.key() == folder ? usual.value_or(Rule()) : Rule(), entry));
    for (const Yaml& part : entry.entries()) {
      if (has_word(rule_keys, part.key())) continue;
      if (!part.is_map()) entry.allow_only(rule_keys);
      part.allow_only(rule_keys);
      rules.push_back(laid_over({.tests = part.key()}, part));
    }
  }
  return rules;
}

std::string in_capitals_with_or(const Words& verdicts) {
  std::string text;
  for (const std::string& verdict : verdicts) {
    text += text.empty() ? "" : " or ";
    for (const char letter : verdict) text += static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

std::optional<std::string> check_score(const Package& package, const Rule& rule, const Result& result) {
  const Words ends = rule["score"].words();
  if (ends.empty()) return std::nullopt;
  const auto low = kit::parse_number<double>(ends.front());
  const auto high = kit::parse_number<double>(ends.back());
  if (ends.size() > 2 || !low || !high) rule["score"].fail("expected a number or a list of two");
  const Expectation expected = {.score = Expectation::Range{*low, *high}};
  if (rule.tests == "*") return describe_miss(expected, result);
  for (const auto& [group, score] : scores_of_groups(package.root, package.tests, result.tests)) {
    if (!matches_glob(rule.tests, group) || matches_glob(rule.tests, fs::path(group).parent_path())) continue;
    Result part = result;
    part.total.score = score;
    if (const auto miss = describe_miss(expected, part)) return group + ": " + *miss;
  }
  return std::nullopt;
}

void refuse_other_language(const Package& package, const Yaml& language, const Result& result) {
  const std::vector<Language>& known = package.toolchain.languages().all();
  const auto used = std::ranges::find(known, result.language, &Language::name);
  if (language && (used == known.end() || used->family != language.text()))
    language.refuse("a language other than the files' own");
}

std::optional<std::string> check_rule(const Package& package, const Rule& rule, const Result& result) {
  const std::string message = rule["message"].text();
  bool any_test = false;
  bool has_required = false;
  bool has_message = false;
  for (const TestResult& test : result.tests) {
    if (rule.tests != "*" && !matches_glob(rule.tests, test.name)) continue;
    if (!has_word(rule.permitted, in_format(test.verdict))) {
      return fmt::format("expected only {}, got {} on test {} ({})", in_capitals_with_or(rule.permitted),
                         kit::name_of(test.verdict), test.name, test.message);
    }
    any_test = true;
    has_required = has_required || has_word(rule.required, in_format(test.verdict));
    has_message = has_message || test.message.find(message) != std::string::npos;
  }
  if (!any_test) return "submissions.yaml names " + kit::quote(rule.tests) + ", which matches no test";
  const std::string where = rule.tests == "*" ? "some test" : "some test of " + rule.tests;
  if (!has_required)
    return fmt::format("expected {} on {}, got none", in_capitals_with_or(rule.required), where);
  if (!has_message) return fmt::format("expected the message {} on {}", kit::quote(message, 200), where);
  return check_score(package, rule, result);
}

std::optional<std::string> check_own(const Package& package, const fs::path& submission,
                                     const std::string& name, const Result& result) {
  const Expectation tags = read_expectation_tags(submission);
  const std::vector<Rule> rules = rules_for(package, name);
  const bool partial = folder_of(name) == "partially_accepted";
  if (!tags.verdicts.empty() || (rules.empty() && !partial)) {
    // A tag that is true of the first failed test overrides the folder, as in DOMjudge.
    Result folded = result;
    const auto same = [&](Verdict tag) {
      return tag != Verdict::CE && in_format(tag) == in_format(result.verdict);
    };
    const auto tag = std::ranges::find_if(tags.verdicts, same);
    if (result.scored() && result.verdict != Verdict::CE && tag != tags.verdicts.end()) folded.verdict = *tag;
    return missed_expectation(submission, folded);
  }
  if (auto miss = describe_miss(tags, result)) return miss;
  for (const Rule& rule : rules) refuse_other_language(package, rule["language"], result);
  if (result.verdict == Verdict::CE) return "it does not compile: " + last_line(result.message);
  for (const Rule& rule : rules) {
    if (auto miss = check_rule(package, rule, result)) return miss;
  }
  const kit::Total& total = result.total;
  if (partial && (total.score <= 0 || (total.max_score > 0 && total.score >= total.max_score))) {
    return "expected part of the score, got " + kit::decimal(total.score, 6);
  }
  return std::nullopt;
}

}  // namespace

bool matches_glob(const std::string& pattern, const std::string& path) {
  // With FNM_EXTMATCH, @(a|b) means what {a,b} does.
  std::string extended;
  int depth = 0;
  for (const char c : pattern) {
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (depth > 0 && c == ' ') continue;
    extended += c == '{' ? "@(" : c == '}' ? ")" : c == ',' && depth > 0 ? "|" : std::string(1, c);
  }
  if (extended.ends_with('/')) extended.pop_back();
  for (fs::path part = path; part.has_relative_path(); part = part.parent_path()) {
    if (fnmatch(extended.c_str(), part.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0) return true;
  }
  return false;
}

std::vector<fs::path> list_submissions(const Package& package) {
  const PackageFolder& folder = package.folder;
  std::vector<fs::path> paths;
  for (const char* top : {"submissions", "solutions"}) {
    if (package.folder_rules != FolderRules::own && top != std::string_view("submissions")) continue;
    for (const fs::path& verdict : folder.list(top)) {
      if (!fs::is_directory(verdict) && package.toolchain.languages().for_file(verdict) != nullptr)
        paths.push_back(verdict);
      for (const fs::path& path : folder.list(verdict)) paths.push_back(path);
    }
  }
  return paths;
}

std::optional<std::string> check_submission(const Package& package, const fs::path& submission,
                                            const Result& result) {
  const std::string name = name_in_package(package, submission);
  try {
    return name.empty() ? missed_expectation(submission, result)
                        : check_own(package, submission, name, result);
  } catch (const kit::InputError& error) {
    return error.what();
  }
}

std::string stated_entry_point(const Package& package, const fs::path& submission) {
  if (!package.submission_rules.is_map()) return "";
  const std::string name = name_in_package(package, submission);
  std::string entry_point;
  // Not by rules_for(): a fault in an expectation must not keep the submission from being judged.
  for (const Yaml& entry : package.submission_rules.entries()) {
    if (entry.is_map() && matches_glob(entry.key(), name))
      entry_point = entry["entrypoint"].text(entry_point);
  }
  return entry_point;
}

std::vector<std::size_t> tests_bounding_time(const Package& package, const fs::path& submission) {
  const std::string name = name_in_package(package, submission);
  std::vector<Rule> rules = rules_for(package, name);
  if (package.folder_rules == FolderRules::legacy && folder_of(name) != "accepted") rules.clear();
  std::erase_if(rules, [](const Rule& rule) {
    const std::string use = rule["use_for_time_limit"].choice({"true", "false", "lower", "upper"});
    return use == "true" ? has_word(rule.permitted, "tle") : use != "lower";
  });
  std::vector<std::size_t> tests;
  for (std::size_t i = 0; i < package.tests.size(); ++i) {
    const auto covers = [&](const Rule& rule) { return matches_glob(rule.tests, package.tests[i].name); };
    if (std::ranges::any_of(rules, covers)) tests.push_back(i);
  }
  return tests;
}

std::vector<std::string> wanted_messages(const Yaml& rules) {
  Words messages;
  for (const Yaml& entry : rules.entries()) {
    if (entry.key() == "message") messages.push_back(entry.text());
    if (!entry.is_map()) continue;
    for (std::string& message : wanted_messages(entry)) messages.push_back(std::move(message));
  }
  return messages;
}

}  // namespace judge

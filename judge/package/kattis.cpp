// The ICPC/Kattis problem package format, legacy and 2025-09.
#include <fmt/core.h>

#include "judge/package/bout.hpp"
#include "judge/package/default_validator.hpp"
#include "judge/package/kattis_data.hpp"
#include "judge/package/scoring.hpp"
#include "judge/package/submissions.hpp"
#include "judge/package/words.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

constexpr int exit_accepted = 42;
constexpr int exit_rejected = 43;

class ValidatorJury final : public Jury {
 public:
  ValidatorJury(std::unique_ptr<const JuryProgram> validator, bool interactive, long passes,
                std::vector<std::string> wanted_messages)
      : validator_(std::move(validator)),
        interactive_(interactive),
        passes_(passes),
        wanted_messages_(std::move(wanted_messages)) {}

  void prepare() const override { validator_->build(); }

  void play(const Case& test, Bout& bout) const override {
    const auto log_feedback = [&] {
      for (const char* name : {"judgemessage.txt", "teammessage.txt", "judgeerror.txt"}) {
        bout.log(name, bout.read_feedback(name).value_or(""));
      }
    };
    try {
      play_passes(test, bout);
    } catch (const JuryFailure&) {
      log_feedback();
      throw;
    }
    log_feedback();
    // A saved result has no log, so its message must hold what submissions.yaml looks for.
    const std::string said = bout.read_feedback("judgemessage.txt").value_or("");
    std::string& message = bout.played().result.message;
    for (const std::string& wanted : wanted_messages_) {
      if (said.find(wanted) != said.npos && message.find(wanted) == message.npos)
        message += " [" + wanted + "]";
    }
  }

 private:
  void play_passes(const Case& test, Bout& bout) const {
    fs::path input = test.input;
    for (long pass = 1;; ++pass) {
      if (passes_ > 1) bout.set_place(fmt::format("pass {}", pass));
      std::vector<std::string> arguments = {input, test.answer, bout.feedback().string() + "/"};
      arguments.insert(arguments.end(), test.jury_arguments.begin(), test.jury_arguments.end());
      const auto ruling = [&](const BoxReport& report) { return rule(report, test, bout, pass); };

      std::optional<kit::Outcome> outcome;
      if (interactive_) {
        outcome = bout.interact(*validator_, arguments, ruling);
      } else if (const auto output = bout.feed(read_file(input, largest_test_mib))) {
        outcome = ruling(bout.consult(*validator_, arguments, *output));
      }
      if (!outcome) return;
      if (outcome->kind != kit::Outcome::Kind::next_pass) return bout.finish(*outcome);
      input = bout.hand_over(bout.read_feedback("nextpass.in").value_or(""));
      fs::remove(bout.feedback() / "nextpass.in");
    }
  }

  kit::Outcome rule(const BoxReport& report, const Case& test, const Bout& bout, long pass) const {
    if (report.stopped_at != Ending::Limit::none || report.signal != 0) blame(*validator_, report);
    if (report.exit_code != exit_accepted && report.exit_code != exit_rejected) {
      blame(*validator_, report, ", not 42 or 43");
    }
    std::string message = last_line(bout.read_feedback("judgemessage.txt").value_or(""));
    if (message.empty()) message = last_line(bout.read_feedback("teammessage.txt").value_or(report.log));
    const bool goes_on = fs::exists(fs::symlink_status(bout.feedback() / "nextpass.in"));
    const Award award = {bout.read_feedback("score.txt"), bout.read_feedback("score_multiplier.txt")};

    if (report.exit_code == exit_rejected) {
      if (goes_on) throw JuryFailure("the output validator rejected the output, yet wrote nextpass.in");
      return kit::Outcome::reject("", message.empty() ? "the output validator rejected the output" : message);
    }
    if (!goes_on) return kit::Outcome::accept(score_of(test, award), message);
    if (pass < passes_) return kit::Outcome::next_pass("");
    throw JuryFailure(passes_ == 1
                          ? "the output validator wrote nextpass.in, but the problem is not multi-pass"
                          : fmt::format("the output validator asked for more than {} passes", passes_));
  }

  std::unique_ptr<const JuryProgram> validator_;
  bool interactive_;
  long passes_;
  std::vector<std::string> wanted_messages_;
};

class TokenJury final : public Jury {
 public:
  void prepare() const override {}

  void play(const Case& test, Bout& bout) const override {
    const auto output = bout.feed(read_file(test.input, largest_test_mib));
    if (!output) return;
    const auto difference =
        DefaultValidator(test.jury_arguments).compare(read_file(test.answer, largest_test_mib), *output);
    bout.finish(difference ? kit::Outcome::reject("", *difference)
                           : kit::Outcome::accept(score_of(test, {}), ""));
  }
};

void refuse_unsupported(const Yaml& problem, const PackageFolder& folder) {
  problem.allow_only({"problem_format_version",
                      "type",
                      "name",
                      "uuid",
                      "version",
                      "credits",
                      "author",
                      "source",
                      "source_url",
                      "license",
                      "rights_owner",
                      "embargo_until",
                      "limits",
                      "keywords",
                      "languages",
                      "allow_file_writing",
                      "constants",
                      "validation",
                      "validator_flags",
                      "grading",
                      "scoring"});
  if (problem["allow_file_writing"].flag())
    problem["allow_file_writing"].refuse("submissions that write files");
  for (const char* key : {"grading", "scoring"}) {
    problem[key].allow_only({"objective", "show_test_data_groups"});
    const Yaml& objective = problem[key]["objective"];
    if (objective.choice({"max", "min"}) == "min") objective.refuse("scores that are better when lower");
  }
  if (folder.has("static_validator"))
    folder.fail("static_validator", "judge does not support static validators");
}

void define_constants(const Yaml& constants, PackageFolder& folder) {
  for (const Yaml& constant : constants.entries()) {
    const std::string value = (constant.is_map() ? constant["value"] : constant).text();
    folder.define(constant.key(), value);
    folder.define(constant.key() + ".value", value);
    if (!constant.is_map()) continue;
    for (const Yaml& variant : constant.entries())
      folder.define(constant.key() + "." + variant.key(), variant.text());
  }
}

// DOMjudge keeps the time limit beside problem.yaml.
void read_domjudge_time_limit(Package& package) {
  PackageFolder& folder = package.folder;
  std::optional<double>& seconds = package.limits.cpu_seconds;
  if (!seconds) seconds = folder.yaml(".timelimit").number(0.001, 3600);
  constexpr const char* ini = "domjudge-problem.ini";
  if (seconds || !folder.has(ini)) return;
  std::string text = folder.text_of(ini, 1);
  std::ranges::replace_if(
      text, [](char c) { return c == '=' || c == '"' || c == '\''; }, ' ');
  const std::vector<std::string> words = split_words(text);
  const auto key = std::ranges::find(words, "timelimit");
  if (words.end() - key > 1) seconds = Yaml::parse(key[1], folder.shown(ini)).number(0.001, 3600);
}

// Empty for the default validator.
fs::path find_validator(const PackageFolder& folder) {
  if (!folder.list("output_validator").empty()) return "output_validator";
  const std::vector<fs::path> programs = folder.list("output_validators");
  const auto is_program = [](const fs::path& path) { return !path.extension().native().starts_with(".h"); };
  if (std::ranges::count_if(programs, is_program) > 1) {
    folder.fail("output_validators", "judge does not support more than one output validator");
  }
  return programs.empty() ? "" : "output_validators";
}

void check_default_flags(const Package& package) {
  for (const Case& test : package.tests) {
    try {
      DefaultValidator{test.jury_arguments};
    } catch (const kit::InputError& error) {
      package.folder.fail(test.origin, error.what());
    }
  }
}

}  // namespace

void read_kattis(Package& package) {
  PackageFolder& folder = package.folder;
  const Yaml problem = folder.yaml("problem.yaml");
  const bool legacy =
      problem["problem_format_version"]
          .choice({"legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"})
          .starts_with("legacy");
  refuse_unsupported(problem, folder);
  const auto type =
      problem["type"].choices({"pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"});
  const auto validation =
      problem["validation"].choices({"default", "custom", "interactive", "multi-pass", "score"});
  const auto is = [&](std::string_view word) { return has_word(type, word) || has_word(validation, word); };
  if (is("submit-answer")) problem["type"].refuse("submit-answer problems");
  package.scored = is("scoring") || is("score");
  if (package.scored && is("pass-fail")) problem["type"].fail("a problem is pass-fail or scoring, not both");

  if (legacy) package.limits.time_multiplier = 5;
  read_limits(problem["limits"], package.limits);
  read_domjudge_time_limit(package);
  define_constants(problem["constants"], folder);
  package.languages = problem["languages"].words();
  std::erase(package.languages, "all");
  package.folder_rules = legacy ? FolderRules::legacy : FolderRules::current;
  package.submission_rules = folder.yaml("submissions/submissions.yaml");

  const fs::path validator = find_validator(folder);
  if (validator.empty() && (is("custom") || is("interactive") || is("multi-pass"))) {
    folder.fail(legacy ? "output_validators" : "output_validator",
                "this problem needs an output validator here");
  }
  if (!validator.empty() && is("default"))
    problem["validation"].fail("the package has its own output validator");
  package.needs_answers = !is("interactive") && !is("multi-pass");
  read_kattis_data(
      package,
      {.legacy = legacy, .custom_score = is("score"), .validator_flags = problem["validator_flags"].words()});
  if (validator.empty()) {
    check_default_flags(package);
    package.jury = std::make_unique<TokenJury>();
    return;
  }
  package.jury = std::make_unique<ValidatorJury>(
      read_jury_program("the output validator", validator, package), is("interactive"),
      is("multi-pass") ? package.limits.passes : 1, wanted_messages(package.submission_rules));
}

}  // namespace judge

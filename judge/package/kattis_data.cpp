// The two generations of the format describe groups differently: by testdata.yaml, which a whole subtree
// inherits, or by test_group.yaml. Drafts in between use either, so the files decide before the version.
#include "judge/package/kattis_data.hpp"

#include <fmt/core.h>

#include "judge/package/words.hpp"

namespace judge {
namespace {

using Aggregation = Group::Aggregation;

// The files that bear on a test or group, the nearest last.
class Inherited {
 public:
  Inherited with(Yaml nearer) const {
    Inherited longer = *this;
    longer.files_.push_back(std::make_shared<Yaml>(std::move(nearer)));
    return longer;
  }
  const Yaml& nearest() const { return *files_.back(); }
  const Yaml& operator[](std::string_view key) const {
    const auto found =
        std::find_if(files_.rbegin(), files_.rend(), [&](auto& file) { return bool((*file)[key]); });
    return (found == files_.rend() ? nearest() : **found)[key];
  }

 private:
  std::vector<std::shared_ptr<const Yaml>> files_;
};

void apply_grader_flags(const Yaml& yaml, Group& group) {
  static const std::map<std::string, Aggregation> aggregations = {{"sum", Aggregation::sum},
                                                                  {"avg", Aggregation::average},
                                                                  {"min", Aggregation::min},
                                                                  {"max", Aggregation::max}};
  group.accepts_always = false;
  for (const std::string& flag :
       yaml.choices({"sum", "avg", "min", "max", "worst_error", "first_error", "no_errors", "always_accept",
                     "ignore_sample", "accept_if_any_accepted"})) {
    if (aggregations.contains(flag)) group.aggregation = aggregations.at(flag);
    if (flag.find("_error") != std::string::npos) group.accepts_always = false;
    if (flag == "always_accept") group.accepts_always = true;
    if (flag == "accept_if_any_accepted") group.accepts_if_any = true;
  }
}

void apply_range(const Yaml& yaml, Group& group) {
  if (!yaml) return;
  const std::vector<std::string> ends = yaml.words();
  const auto low = ends.size() == 2 ? kit::parse_number<double>(ends[0]) : std::nullopt;
  const auto high = ends.size() == 2 ? kit::parse_number<double>(ends[1]) : std::nullopt;
  if (!low || !high || !(*low <= *high)) yaml.fail("expected two numbers, the lower first");
  group.low = *low;
  group.high = *high;
}

class DataReader {
 public:
  DataReader(Package& package, const DataRules& rules)
      : package_(package), folder_(package.folder), rules_(rules), legacy_(uses_testdata_yaml()) {}

  void read() {
    const Inherited top = Inherited().with(group_file("data"));
    Group& root = package_.root;
    for (const char* name : {"sample", "secret"}) add_group(root, folder_.root() / "data" / name, top);
    if (package_.tests.empty()) folder_.fail("data", "there is no .in file in sample/ or secret/");
    package_.loose_test = settings_of_test(top.with(group_file("data/secret")));
    if (!package_.scored) {
      root.aggregation = Aggregation::pass_fail;
      root.high = 1;
      return;
    }
    package_.loose_test.scoring = Scoring::free;
    if (legacy_) grade_by_testdata(root, top);
    const bool counts_sample = legacy_ && !has_word(top["grader_flags"].words(), "ignore_sample");
    if (root.members[0].name == "sample" && !counts_sample) {
      // An ignored sample still ends the judging if the root breaks at a rejection.
      if (root.stops_at_rejection) root.prerequisites = {"sample"};
      root.members[0].weight = 0;
    }
  }

 private:
  bool uses_testdata_yaml() const {
    std::map<fs::path, fs::path> found;
    for (const fs::path& file : files_below(folder_.root() / "data")) found.emplace(file.filename(), file);
    const bool old = found.contains("testdata.yaml");
    if (!found.contains("test_group.yaml")) return old || rules_.legacy;
    if (old)
      folder_.fail(found.at("testdata.yaml"), "a package has testdata.yaml or test_group.yaml, not both");
    return false;
  }

  Yaml group_file(const fs::path& folder) {
    Yaml yaml = folder_.yaml(folder / (legacy_ ? "testdata.yaml" : "test_group.yaml"));
    if (const Yaml& key = yaml["static_validation_score"]) key.refuse("static validators");
    if (const Yaml& key = yaml["scoring"]) key.refuse("this draft's scoring keys; use those of 2025-09");
    std::vector<std::string> keys = {
        "on_reject",    "grading", "grader_flags",          "accept_score",
        "reject_score", "range",   "input_validator_flags", "output_validator_flags"};
    if (!legacy_) keys = {"max_score", "score_aggregation", "require_pass", "static_validator_args"};
    yaml.allow_only(with_test_keys(keys));
    if (yaml["grading"].choice({"default", "custom"}) == "custom") yaml["grading"].refuse("custom graders");
    for (const char* key : {"max_score", "score_aggregation", "accept_score"}) {
      if (yaml[key] && !package_.scored) yaml[key].fail("this needs `type: scoring` in problem.yaml");
    }
    return yaml;
  }

  static std::vector<std::string> with_test_keys(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"args", "input_validator_args", "output_validator_args", "input_visualizer_args",
                             "output_visualizer_args", "full_feedback", "hint", "description"});
    return keys;
  }

  std::string name_of(const fs::path& path) const { return path.lexically_relative(folder_.root() / "data"); }

  Case settings_of_test(const Inherited& settings) const {
    Case test;
    test.contestant_arguments = settings["args"].words();
    const Yaml& input_flags = settings["input_validator_flags"];
    test.input_validator_arguments = input_flags ? input_flags : settings["input_validator_args"];
    test.jury_arguments = rules_.validator_flags;
    for (const char* key : {"output_validator_flags", "output_validator_args"}) {
      if (settings[key].is_map()) settings[key].refuse("a choice among several output validators");
      for (const std::string& word : settings[key].words()) test.jury_arguments.push_back(word);
    }
    if (package_.scored && legacy_) {
      test.scoring = Scoring::free;
      test.worth = settings["accept_score"].number(-1e18, 1e18).value_or(1);
      test.best = rules_.custom_score ? unbounded : test.worth;
    }
    return test;
  }

  void add_test(Group& group, const fs::path& input, const Inherited& inherited) {
    const auto beside = [&](const char* ending) { return fs::path(input).replace_extension(ending); };
    if (folder_.has(beside(".files")))
      folder_.fail(beside(".files"), "judge does not support a test's .files");
    const Inherited settings = inherited.with(rules_.legacy ? Yaml() : folder_.yaml(beside(".yaml")));
    settings.nearest().allow_only(with_test_keys({}));
    Case test = settings_of_test(settings);
    test.name = name_of(beside(""));
    test.origin = input;
    if (group.listed) test.groups = {group.name};
    const double reject_score =
        package_.scored ? settings["reject_score"].number(-1e18, 1e18).value_or(0) : 0;
    group.members.push_back({.name = test.name, .test = package_.tests.size(), .reject_score = reject_score});
    package_.tests.push_back(std::move(test));
  }

  void add_members(Group& group, const fs::path& folder, const Inherited& settings) {
    std::vector<fs::path> paths = folder_.list(folder);
    std::ranges::stable_sort(paths, {}, [](const fs::path& path) {
      return (path.extension() == ".in" ? path.stem() : path.filename()).string();
    });
    for (const fs::path& path : paths) {
      if (!fs::is_directory(path)) {
        if (path.extension() == ".in") add_test(group, path, settings);
      } else if (lies_in(fs::canonical(folder), fs::canonical(path)) || std::ranges::distance(path) > 64) {
        folder_.fail(path, "this link leads in a circle");
      } else if (legacy_ || folder_.has(path / "test_group.yaml")) {
        add_group(group, path, settings);
      } else if (path.extension() != ".files") {
        add_members(group, path, settings);
      }
      if (package_.tests.size() > 100'000) folder_.fail("data", "there are more than 100000 tests");
    }
  }

  void add_group(Group& parent, const fs::path& folder, const Inherited& inherited) {
    const Inherited settings = inherited.with(group_file(folder));
    Group group{.name = name_of(folder), .listed = package_.scored && parent.name.starts_with("secret")};
    add_members(group, folder, settings);
    if (group.members.empty()) return;
    if (package_.scored && legacy_) grade_by_testdata(group, settings);
    if (package_.scored && !legacy_) grade_by_test_group(group, settings.nearest(), folder);
    group_names_.push_back(group.name);
    parent.members.push_back(std::move(group));
  }

  static void grade_by_testdata(Group& group, const Inherited& settings) {
    group.stops_at_rejection = settings["on_reject"].choice({"break", "continue"}) == "break";
    apply_grader_flags(settings["grader_flags"], group);
    apply_range(settings["range"], group);
  }

  void grade_by_test_group(Group& group, const Yaml& yaml, const fs::path& folder) {
    const bool secret = group.name == "secret";
    const bool sample = group.name.starts_with("sample");
    const std::string mode = secret ? yaml["score_aggregation"].choice({"sum", "min", "pass-fail"})
                                    : yaml["score_aggregation"].choice({"pass-fail", "sum", "min"});
    group.aggregation = mode == "sum"   ? Aggregation::sum
                        : mode == "min" ? Aggregation::min
                                        : Aggregation::pass_fail;
    if (in_small_letters(yaml["max_score"].text()) != "unbounded") {
      group.high = yaml["max_score"].number(0, 1e18).value_or(sample ? 0 : secret ? 100 : unbounded);
    }
    if (mode == "pass-fail" && group.high == unbounded)
      folder_.fail(folder, "a pass-fail group needs a max_score");
    group.prerequisites = yaml["require_pass"].words();
    for (const std::string& name : group.prerequisites) {
      if (name != "sample" && !has_word(group_names_, name))
        yaml["require_pass"].fail("no earlier group is " + kit::quote(name));
    }

    const auto tests =
        std::ranges::count_if(group.members, [](const Group& member) { return member.test.has_value(); });
    if (tests == 0) return;
    if (tests < std::ssize(group.members)) {
      folder_.fail(folder,
                   "this holds both tests and groups; a folder is a group if it has a test_group.yaml");
    }
    for (const Group& member : group.members) {
      Case& test = package_.tests[member.test.value_or(0)];
      test.scoring = sample ? Scoring::none : mode == "pass-fail" ? Scoring::forbidden : Scoring::bounded;
      test.best = test.worth = mode == "sum" ? group.high / static_cast<double>(tests) : group.high;
    }
  }

  Package& package_;
  PackageFolder& folder_;
  const DataRules& rules_;
  bool legacy_;
  std::vector<std::string> group_names_;
};

}  // namespace

void read_kattis_data(Package& package, const DataRules& rules) {
  if (!package.folder.has("data")) package.folder.fail("data", "this folder is missing");
  DataReader(package, rules).read();
}

}  // namespace judge

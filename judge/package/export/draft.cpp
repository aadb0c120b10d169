#include "judge/package/export/draft.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "judge/base/display.hpp"
#include "judge/batch/test_set.hpp"
#include "judge/match/test_files.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/json.hpp"
#include "protocols/kit/standalone/dossier.hpp"

namespace judge::exporting {
namespace {

// Within what the Kattis format allows. Dots go too, as endings have meanings there.
std::string portable_name(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
  if (name.starts_with('-')) name[0] = '_';
  return name.substr(0, 200);
}

}  // namespace

std::string DraftTest::text() const {
  return kit::standalone::with_plain_spacing(read_file(file, max_test_mib));
}

Draft::Draft(const BuiltinProblem& builtin, const TaskOptions& options, fs::path scratch,
             const Workers& workers)
    : problem(builtin), limits(builtin.limits(options)), scratch_(std::move(scratch)) {
  gather_tests(options, workers);
  std::vector<std::vector<std::string>> groups(tests.size());
  std::ranges::transform(tests, groups.begin(), &DraftTest::groups);
  scheme = find_scheme(problem.rules(), groups);
  const bool standard_set =
      options.tests.empty() && !options.cpu_seconds && !options.memory_mib && options.settings.empty();
  solutions = example_solutions(problem, scheme, standard_set);
}

void Draft::gather_tests(const TaskOptions& options, const Workers& workers) {
  if (options.tests.empty()) {
    fs::create_directory(generated());
    write_test_set(problem, options.seed, generated(), workers, false);
  }
  std::set<std::string> taken = {"test_group"};
  for (const TestFile& file :
       find_test_files(options.tests.empty() ? std::vector{generated().string()} : options.tests)) {
    std::string name = portable_name(file.name);
    for (int copy = 2; !taken.insert(name).second; ++copy)
      name = fmt::format("{}-{}", portable_name(file.name), copy);
    tests.push_back({name, file.path});
  }
  workers.for_each(tests.size(), [&](std::size_t i) {
    const auto test = problem.load(tests[i].file);
    tests[i].groups = test->groups();
    if (options.tests.empty()) return;
    for (const std::string& flaw : test->flaws())
      spdlog::warn("note: {}: {}", printable(tests[i].file.native()), flaw);
  });
}

std::optional<std::string_view> Draft::project_file(const std::string& name) const {
  const kit::Files files = problem.files();
  const auto found = std::ranges::find(files, name, &kit::File::name);
  return found == files.end() ? std::nullopt : std::optional(found->content);
}

std::string Draft::statement() const {
  const std::string name = "protocols/" + problem.name() + "/statement.md";
  const auto file = project_file(name);
  if (!file) throw kit::InputError(problem.name() + " cannot be exported without " + name);
  std::string text(*file);
  for (const auto& setting : problem.settings().declared()) {
    boost::replace_all(text, "{{" + setting.key + "}}", setting.value);
  }
  return text;
}

void Draft::write_contestant_files() const {
  for (const std::string language : {"c", "cpp"}) {
    const fs::path folder = "include/" + language;
    for (const SourceFile& file : problem.contestant_files()) {
      if (file.name == "stub.cpp") {
        // There it is linked in whether or not the submission has a main.
        write(folder / ("judge_stub." + language), "#define STUB_ALWAYS_LINKED\n" + file.content);
        continue;
      }
      write(folder / file.name, file.content);
      write("attachments/" + file.name, file.content);
    }
  }
}

std::string Draft::keep_manifest(const std::string& name) const {
  if (!fs::exists(generated())) return "";
  fs::create_directories((root() / name).parent_path());
  fs::rename(generated() / "manifest.json", root() / name);
  return name;
}

std::string group_folder(const std::string& group) { return "subtask" + portable_name(group); }

// JSON is YAML.
std::string yaml_string(const std::string& text) { return kit::Json(text).text(); }

}  // namespace judge::exporting

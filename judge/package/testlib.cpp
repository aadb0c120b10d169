// A folder with a testlib interactor, a checker or both, as on Polygon.
#include <fmt/core.h>

#include "judge/match/test_files.hpp"
#include "judge/package/bout.hpp"
#include "judge/package/scoring.hpp"
#include "judge/package/words.hpp"

namespace judge {
namespace {

// What a testlib program concluded.
struct Status {
  bool accepted = false;
  std::string message;
  std::optional<std::string> points;
};

constexpr std::array<std::string_view, 4> whole_statuses = {"ok ", "wrong answer ", "wrong output format ",
                                                            "points "};
constexpr std::string_view partial_status = "partially correct (";

// The first line of testlib's closing message, which may follow debugging text and have more lines.
std::string status_line(std::string_view log) {
  const std::string lines = "\n" + std::string(log);
  std::optional<std::size_t> start;
  const auto seek = [&](std::string_view status) {
    const std::size_t found = lines.rfind("\n" + std::string(status));
    if (found != std::string::npos) start = std::max(start.value_or(0), found + 1);
  };
  std::ranges::for_each(whole_statuses, seek);
  seek(partial_status);
  return last_line(start ? lines.substr(*start, lines.find('\n', *start) - *start) : lines);
}

// Exit codes alone are ambiguous, as _pc(n) exits with n. Its stderr says the rest.
Status read_status(const JuryProgram& program, const BoxReport& report) {
  if (report.stopped_at != Ending::Limit::none || report.signal != 0) blame(program, report);
  const std::string line = status_line(report.log);
  // After another status, these words are a quotation, perhaps of the contestant.
  if (line.find(partial_status) != std::string::npos &&
      std::ranges::none_of(whole_statuses,
                           [&](std::string_view status) { return line.starts_with(status); })) {
    throw JuryFailure(program.title() +
                      " used _pc(), which judge does not support; give points with quitp()");
  }
  const auto after = [&](std::string_view prefix) {
    return line.starts_with(prefix) ? line.substr(std::min(line.size(), prefix.size() + 1)) : line;
  };
  enum { ok = 0, wrong_answer = 1, wrong_format = 2, dirt = 4, points = 7, unexpected_end = 8 };
  switch (report.exit_code) {
    case ok:
      return {true, after("ok")};
    case wrong_answer:
    case wrong_format:
    case dirt:
    case unexpected_end: {
      const std::string message = after("wrong answer");
      return {false, message.empty() ? program.title() + " rejected the output" : message};
    }
    case points: {
      // Debugging text without a line end may come first.
      const std::size_t start = line.find("points ");
      if (start == std::string::npos) blame(program, report, " but gave no points");
      std::string_view rest = std::string_view(line).substr(start);
      take_word(rest);
      const std::string number(take_word(rest));
      take_run(rest, true);
      return {true, std::string(rest), number};
    }
    default:
      blame(program, report);
  }
}

class TestlibJury final : public Jury {
 public:
  std::unique_ptr<const JuryProgram> interactor;
  std::unique_ptr<const JuryProgram> checker;
  std::vector<std::string> runs;

  void prepare() const override {
    if (interactor) interactor->build();
    if (checker) checker->build();
  }

  void play(const Case& test, Bout& bout) const override {
    Status last;
    const auto take = [&](const JuryProgram& program, const BoxReport& report) {
      Status status = read_status(program, report);
      if (!status.points) status.points = last.points;
      last = status;
      return status.accepted ? kit::Outcome::accept(score_of(test, {status.points}), status.message)
                             : kit::Outcome::reject("", status.message);
    };

    // What a run leaves, the interactor's TOUT or the contestant's output, goes to the next run or the
    // checker.
    fs::path text = test.input;
    std::optional<kit::Outcome> outcome;
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (runs.size() > 1) bout.set_place(fmt::format("run {}", run + 1));
      std::optional<std::string> left;
      if (runs[run] == "interactive") {
        const std::string tout = fmt::format("tout{}", run + 1);
        outcome = bout.interact(*interactor, {text, bout.feedback() / tout, test.answer},
                                [&](const BoxReport& report) { return take(*interactor, report); });
        if (outcome) left = bout.read_feedback(tout).value_or("");
      } else {
        left = bout.feed(read_file(text, largest_test_mib));
      }
      if (!left) return;
      text = bout.hand_over(*left);
    }
    if (checker) outcome = take(*checker, bout.consult(*checker, {test.input, text, test.answer}, ""));
    bout.finish(outcome.value_or(kit::Outcome()));
  }
};

void read_testlib_tests(Package& package, const Yaml& problem) {
  const fs::path top = package.folder.root() / "tests";
  if (!fs::is_directory(top)) package.folder.fail("tests", "this folder is missing");
  const auto full = problem["test_score"].number(1e-9, 1e18);
  package.scored = true;
  package.loose_test = {.scoring = full ? Scoring::bounded : Scoring::open,
                        .worth = full.value_or(1),
                        .best = full.value_or(1)};

  std::vector<Group>& members = package.root.members;
  for (const Yaml& group : problem["groups"].entries()) {
    members.push_back({.name = group.key(),
                       .aggregation = Group::Aggregation::min,
                       .high = package.loose_test.worth,
                       .weight = group.number(0, 1e18).value_or(0) / package.loose_test.worth,
                       .listed = true});
  }
  const bool grouped = !members.empty();
  for (const TestFile& file : find_test_files({top})) {
    Case test = package.loose_test;
    test.origin = file.path;
    test.name = file.path.lexically_relative(top).replace_extension();
    const auto group = std::ranges::find_if(
        members, [&](const Group& it) { return grouped && lies_in(test.name, it.name); });
    if (grouped && group == members.end())
      package.folder.fail(file.path, "this test is in none of the groups' folders");
    if (grouped) test.groups = {group->name};
    (grouped ? group->members : members).push_back({.name = test.name, .test = package.tests.size()});
    package.tests.push_back(std::move(test));
  }
  for (const Group& group : members) {
    if (grouped && group.members.empty())
      problem["groups"][group.name].fail("there is no test in this folder of tests/");
  }
}

}  // namespace

bool is_testlib(const PackageFolder& folder) {
  return !folder.has("data") && !find_cpp_source(folder, {"interactor", "checker", "check"}).empty();
}

void read_testlib(Package& package) {
  PackageFolder& folder = package.folder;
  if (folder.has("problem.xml") && !folder.has("problem.yaml")) {
    folder.fail("problem.xml",
                "judge does not read Polygon's problem.xml; give the limits and runs in problem.yaml");
  }
  const Yaml problem = folder.yaml("problem.yaml");
  problem.allow_only({"name", "limits", "runs", "test_score", "groups"});
  package.limits.cpu_seconds = 2;
  package.limits.memory_mib = 256;
  read_limits(problem["limits"], package.limits);
  if (const Yaml& passes = problem["limits"]["validation_passes"])
    passes.fail("list the passes under `runs`");
  read_testlib_tests(package, problem);

  auto jury = std::make_unique<TestlibJury>();
  jury->interactor = read_testlib_program("the interactor", {"interactor"}, package);
  jury->checker = read_testlib_program("the checker", {"checker", "check"}, package);
  jury->runs = problem["runs"].choices({"interactive", "plain"});
  if (jury->runs.empty()) jury->runs = {jury->interactor ? "interactive" : "plain"};
  if (!jury->interactor && has_word(jury->runs, "interactive"))
    problem["runs"].fail("there is no interactor.cpp");
  if (!jury->checker && jury->runs.back() == "plain")
    problem["runs"].fail("a plain last run needs a checker.cpp");
  package.jury = std::move(jury);
}

}  // namespace judge

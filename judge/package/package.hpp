// Other people's problems: ICPC/Kattis packages and testlib folders. docs/packages.md is the promise.
//
// A reader (kattis.cpp, testlib.cpp) turns a PackageFolder into the plain data below, and refuses by name
// what it does not support. The format's Jury then plays each test through a Bout, which starts the
// contestant and gives verdicts by the same decide() as for a built-in problem. package_task.cpp makes it a
// Task.
#pragma once

#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/match/task.hpp"
#include "judge/package/folder.hpp"
#include "judge/toolchain/toolchain.hpp"

namespace judge {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();
inline constexpr long largest_test_mib = 1024;

struct PackageLimits {
  std::optional<double> cpu_seconds;  // without it, derived from the package's own submissions
  double time_multiplier = 2;
  double time_resolution = 1;
  long memory_mib = 2048;
  std::optional<long> output_mib;
  std::optional<long> code_kib;
  double compile_seconds = 0;  // guarantees, where a language allows less
  long compile_mib = 0;
  double jury_seconds = 30;
  long jury_memory_mib = 2048;
  long passes = 2;
};

// What the jury may say about the score of an accepted test.
enum class Scoring {
  none,       // a pass-fail problem: nothing counts
  forbidden,  // a pass-fail group of a scoring problem
  free,       // any number, or nothing for `worth`
  open,       // the same, but not negative
  bounded,    // up to `worth`, or nothing for all of it; an unbounded `worth` needs a number
};

struct Case {
  std::string name;
  std::string key;
  fs::path origin;  // the input file as the user has it
  fs::path input;
  fs::path answer;
  std::vector<std::string> contestant_arguments;
  std::vector<std::string> jury_arguments;
  Yaml input_validator_arguments;  // for all of them, or by name
  Scoring scoring = Scoring::none;
  double worth = 1;
  double best = 1;  // the most that it can score, as far as is known
  std::vector<std::string> groups;
};

// A tree over the tests, in the order of judging. A leaf is one test.
struct Group {
  enum class Aggregation { sum, average, min, max, pass_fail };

  std::string name;
  std::optional<std::size_t> test;
  std::vector<Group> members;
  Aggregation aggregation = Aggregation::sum;
  double low = -unbounded;
  double high = unbounded;  // also what a pass-fail group earns
  double weight = 1;        // 0 leaves it out of its parent, as for samples
  double reject_score = 0;  // of a leaf
  bool listed = false;      // a subtask, to be shown
  bool stops_at_rejection = false;
  bool accepts_always = true;  // otherwise a rejected member rejects the group, which then scores nothing
  bool accepts_if_any = false;
  std::vector<std::string> prerequisites;  // groups whose every test must be accepted
};

class Bout;

// A format's way to judge one test. Thread-safe.
class Jury {
 public:
  virtual ~Jury() = default;
  // Builds the jury's programs, once. Throws InputError.
  virtual void prepare() const = 0;
  // Throws JuryFailure.
  virtual void play(const Case& test, Bout& bout) const = 0;
};

// What the folder of one of the package's own submissions says of it.
enum class FolderRules { legacy, current, own };

struct Package {
  Package(const fs::path& path, const Toolchain& tools) : folder(path), toolchain(tools) {}

  PackageFolder folder;
  const Toolchain& toolchain;
  PackageLimits limits;
  std::vector<std::string> languages;  // empty for all
  std::map<std::string, std::vector<SourceFile>> included;
  std::map<std::string, Language> patient_languages;  // with the package's limits for compiling
  bool needs_answers = false;
  std::vector<Case> tests;
  Case loose_test;  // the settings for a test from outside the package
  Group root;
  bool scored = false;
  std::vector<fs::path> submissions;
  std::set<std::string> templates;  // the texts of those, if there are constants to fill in
  FolderRules folder_rules = FolderRules::own;
  Yaml submission_rules;
  std::unique_ptr<const Jury> jury;
};

void read_kattis(Package& package);
void read_testlib(Package& package);
bool is_testlib(const PackageFolder& folder);

// The `limits` of problem.yaml, laid over `limits`.
void read_limits(const Yaml& yaml, PackageLimits& limits);
// Gives each test that lacks them its files, as Unix text, and its key. This reads them, so it comes late.
void attach_files(Package& package, int jobs);

}  // namespace judge

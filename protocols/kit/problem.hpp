// What a problem gives the judge. Its folder defines
//
//   namespace NAME { std::unique_ptr<kit::Problem> make_problem(kit::Settings&); }
//
// Problems and tests are immutable and shared between threads; a referee belongs to one match.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/kit/channel.hpp"
#include "protocols/kit/outcome.hpp"
#include "protocols/kit/random.hpp"
#include "protocols/kit/verdict.hpp"
#include "protocols/kit/view.hpp"

namespace kit {

// For each pass.
struct Limits {
  double cpu_seconds = 1;
  long memory_mib = 256;
};

class Referee {
 public:
  virtual ~Referee() = default;
  // Plays one pass. After next_pass it is called again, with a channel to a fresh process.
  virtual Outcome play(Channel& channel) = 0;
};

// A test file, parsed and solved.
class Test {
 public:
  virtual ~Test() = default;
  // The referee may refer to this test, which outlives it.
  virtual std::unique_ptr<Referee> make_referee() const = 0;
  // One line for `judge validate`.
  virtual std::string summary() const = 0;
  // The subtasks that the test counts in.
  virtual std::vector<std::string> groups() const { return {}; }
  // What makes a playable test unfit for a contest, each as "line N: cause".
  virtual std::vector<std::string> flaws() const { return {}; }
};

struct TestScore {
  Verdict verdict = Verdict::JE;
  double score = 0;
  std::vector<std::string> groups;
};

struct GroupScore {
  std::string name;
  double score = 0;
  double max_score = 0;
};

struct Total {
  double score = 0;
  double max_score = 0;
  std::vector<GroupScore> groups;
};

class Problem {
 public:
  virtual ~Problem() = default;

  virtual std::string title() const = 0;
  virtual Limits limits() const = 0;
  // How often a program that makes no mistake is run on one test. Other systems must know it beforehand.
  virtual int passes() const { return 1; }
  // Throws InputError, with the line and the cause.
  virtual std::unique_ptr<const Test> load(std::string_view text) const = 0;
  virtual Total total(std::span<const TestScore> tests) const = 0;

  // The tests of a generated set, in order.
  virtual std::vector<std::string> test_names() const = 0;
  // `random` is a cryptographic stream, keyed by the set's seed and the name.
  virtual std::string generate(std::string_view name, Random& random) const = 0;

  // The test for round 0, 1, 2, ... of `judge stress`: small at first, and quick to judge.
  virtual std::string generate_small(long /*round*/, Random& random) const {
    return generate(test_names().front(), random);
  }
  // Valid tests that are strictly simpler than `text`, the boldest first.
  virtual std::vector<std::string> shrink(std::string_view /*text*/, Random& /*random*/) const { return {}; }

  // Without a view, the HTML report and `judge play` show the transcript alone.
  virtual std::unique_ptr<View> make_view() const { return nullptr; }
};

}  // namespace kit

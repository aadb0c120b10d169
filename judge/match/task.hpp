// A problem together with the tests and limits chosen for this command. Built-in problems and
// outside packages both become one, so running, batches and reports treat them alike.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/match/expectation.hpp"
#include "judge/match/result.hpp"
#include "judge/toolchain/program.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

// What the command line says about a task.
struct TaskOptions {
  std::vector<std::string> tests;  // files or folders; with none, the problem's own
  std::string seed;                // for generated tests
  std::vector<std::string> settings;
  std::optional<double> cpu_seconds;
  std::optional<long> memory_mib;
};

struct TestInfo {
  std::string name;  // unique; may hold slashes
  std::string key;   // changes with the test's content, and does not reveal the seed
};

// The jury's programs or data are at fault: JE.
class JuryFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Thread-safe. Making one is cheap: the work waits for prepare().
class Task {
 public:
  virtual ~Task() = default;

  virtual std::string name() const = 0;
  virtual kit::Limits limits() const = 0;
  // Changes with all that bears on a result, apart from the tests, the limits and the submission.
  virtual std::string fingerprint() const = 0;
  virtual const std::vector<TestInfo>& tests() const = 0;

  // Generates, parses and solves a test, once however often it is called. Throws InputError.
  virtual void prepare(std::size_t test) const = 0;
  // What play() would put in the result's `groups`, if total() needs that. May prepare the test.
  virtual std::vector<std::string> groups(std::size_t /*test*/) const { return {}; }
  // Adds the problem's headers, stub or grader to a submission.
  virtual void equip(Source& source) const = 0;
  // Judges a prepared test on the calling thread's CPUs. The caller fills in the name and the key.
  // Without `record`, the transcript may be left out.
  virtual Played play(std::size_t test, const Program& program, bool record) const = 0;
  // `results` has one entry for each test, in order. Throws JuryFailure if the scores make no sense.
  virtual kit::Total total(std::span<const TestResult> results) const = 0;

  // The files or folders that `batch --expect` checks when it is given no paths.
  virtual std::vector<fs::path> own_submissions() const { return {}; }
  // How a result differs from what is expected of the submission at that path; nothing if it does not.
  virtual std::optional<std::string> check_expectation(const fs::path& submission,
                                                       const Result& result) const {
    return missed_expectation(submission, result);
  }
};

// Sets the verdict and the total from result.tests, which has one entry for each test.
void conclude(Result& result, const Task& task);
// For a submission that was never run: CE, or a JE.
void conclude_unrun(Result& result, const Task& task, Verdict verdict, std::string message);

}  // namespace judge

// Plain data. Every view is made from it.
#pragma once

#include <string>
#include <vector>

#include "protocols/kit/problem.hpp"
#include "protocols/kit/transcript.hpp"

namespace judge {

using kit::Verdict;

struct TestResult : kit::TestScore {  // verdict, score, groups
  std::string name;
  std::string key;  // TestInfo::key
  std::string message;
  // The most that any one pass used, as limits apply to each pass.
  double cpu_seconds = 0;
  double wall_seconds = 0;
  long memory_kib = 0;
  kit::Stats stats;
  std::string evidence;  // its folder inside the results folder, or empty if none was kept
};

// What a person needs to see why a test went as it did.
struct Evidence {
  kit::Transcript transcript;
  std::string stderr_log;  // the contestant's, clipped
  std::string jury_log;    // an outside interactor's and checker's
};

struct Played {
  TestResult result;
  Evidence evidence;
};

struct Result {
  std::string problem;
  std::string submission;
  std::string language;
  Verdict verdict = Verdict::JE;
  std::string message;  // the compiler's text for CE, the cause for a JE outside any test
  kit::Total total;
  std::vector<TestResult> tests;

  // False after any JE: the judge's failure is never shown as a score.
  bool scored() const;
};

}  // namespace judge

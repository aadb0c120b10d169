// What `judge validate` and `judge stress` print.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/match/result.hpp"

namespace judge {

struct Finding {
  std::string file;
  std::string summary;
  std::vector<std::string> faults;  // each as "line N: cause"

  bool valid() const { return faults.empty(); }
};

std::string findings_text(const std::vector<Finding>& findings);
std::string findings_json(const std::vector<Finding>& findings);

struct StressSummary {
  long cases = 0;
  double seconds = 0;
  Verdict verdict = Verdict::AC;
  std::string message;
  std::string test_summary;
  std::string file;  // the saved counterexample, if there is one
};

std::string stress_text(const StressSummary& summary);
std::string stress_json(const StressSummary& summary);

}  // namespace judge

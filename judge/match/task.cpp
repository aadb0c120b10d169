#include "judge/match/task.hpp"

#include <algorithm>

namespace judge {

bool Result::scored() const {
  return verdict != Verdict::JE && std::ranges::count(tests, Verdict::JE, &TestResult::verdict) == 0;
}

void conclude(Result& result, const Task& task) {
  const auto failed =
      std::ranges::find_if(result.tests, [](auto& test) { return test.verdict != Verdict::AC; });
  result.verdict = failed == result.tests.end() ? Verdict::AC : failed->verdict;
  try {
    result.total = task.total(result.tests);
  } catch (const JuryFailure& failure) {
    result.verdict = Verdict::JE;
    result.message = failure.what();
  }
}

void conclude_unrun(Result& result, const Task& task, Verdict verdict, std::string message) {
  std::vector<TestResult> unrun(task.tests().size());
  for (std::size_t i = 0; i < unrun.size(); ++i) {
    unrun[i].name = task.tests()[i].name;
    unrun[i].verdict = Verdict::CE;
    unrun[i].groups = task.groups(i);
  }
  result.tests.clear();
  result.verdict = verdict;
  result.message = std::move(message);
  result.total = task.total(unrun);
}

}  // namespace judge

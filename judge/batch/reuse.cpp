#include "judge/batch/reuse.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "judge/base/display.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

constexpr std::array<std::string_view, 3> keep_names = {"none", "failures", "all"};

bool has_passed(const std::optional<TestResult>& slot) { return slot && slot->verdict == Verdict::AC; }

}  // namespace

Keep parse_keep(std::string_view text) {
  if (text.empty()) return Keep::failures;
  const auto* found = std::ranges::find(keep_names, text);
  if (found != keep_names.end()) return static_cast<Keep>(found - keep_names.begin());
  throw kit::InputError(unknown_name("--keep value", text, {keep_names.begin(), keep_names.end()}));
}

std::string_view keep_name(Keep keep) { return keep_names[static_cast<std::size_t>(keep)]; }

TestSlots reusable_tests(std::vector<TestResult> earlier, const std::vector<TestInfo>& tests, Keep keep) {
  std::unordered_map<std::string, TestResult*> by_name;
  for (TestResult& test : earlier) by_name[test.name] = &test;

  TestSlots slots(tests.size());
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const auto found = by_name.find(tests[i].name);
    if (found == by_name.end()) continue;
    TestResult& test = *found->second;
    const bool needs_evidence = keep == Keep::all || (keep == Keep::failures && test.verdict != Verdict::AC);
    if (test.key == tests[i].key && test.verdict != Verdict::JE &&
        !(needs_evidence && test.evidence.empty())) {
      slots[i] = std::move(test);
    }
  }

  // If a test is left to judge anyway, that one may turn out to be the example.
  if (keep == Keep::failures && std::ranges::all_of(slots, &std::optional<TestResult>::has_value)) {
    if (const auto test = example_to_record(slots)) slots[*test].reset();
  }
  return slots;
}

bool has_example(const TestSlots& slots) {
  return std::ranges::any_of(slots,
                             [](const auto& slot) { return has_passed(slot) && !slot->evidence.empty(); });
}

std::optional<std::size_t> example_to_record(const TestSlots& slots) {
  const auto first = std::ranges::find_if(slots, has_passed);
  if (first == slots.end() || has_example(slots)) return std::nullopt;
  return first - slots.begin();
}

}  // namespace judge

#include "judge/batch/attempt.hpp"

#include <thread>

#include "judge/base/interrupt.hpp"

namespace judge {
namespace {

// How much finished work of one submission a killed judge may have to do again.
constexpr std::chrono::seconds checkpoint_interval(1);

// Slurm and a shutdown end a judge's processes one by one. If the judge is not the first, it sees
// a crash or a compile error, which must not be saved. So such an end is believed only when it
// happens twice, after a pause in which the judge's own turn would have come.
template <class Try, class Describe>
auto unless_killed_from_outside(const Try& attempt, const Describe& describe) {
  auto outcome = attempt();
  const std::string_view text = describe(outcome);
  const auto says = [&](std::string_view words) { return text.find(words) != std::string_view::npos; };
  if (!says("SIGKILL") && !says("SIGTERM") && !says("signal terminated program")) return outcome;
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  throw_if_interrupted();
  return attempt();
}

}  // namespace

Attempt::Attempt(const Batch& batch, const Job& job) : batch_(batch), job_(job) {
  Result earlier = batch.folder.stored(job.key).value_or(StoredResult()).result;
  result_ = {.problem = batch.task.name(), .submission = job.submission.name, .language = earlier.language};
  slots_ = reusable_tests(std::move(earlier.tests), batch.task.tests(), batch.keep);
  wants_example_ = batch.keep == Keep::failures && !has_example(slots_);
  for (std::size_t test = 0; test < slots_.size(); ++test) {
    if (!slots_[test]) tests_to_judge_.push_back(test);
  }
  if (!tests_to_judge_.empty()) build();
  if (!runnable_) tests_to_judge_.clear();
  saved_at_ = Clock::now();
}

void Attempt::build() {
  try {
    const KeyedSource keyed = read_keyed(batch_, job_.submission);
    if (keyed.key != job_.key) throw std::runtime_error("it changed during the batch; run the command again");
    if (!keyed.fault.empty()) throw std::runtime_error(keyed.fault);
    result_.language = keyed.source.language != nullptr ? keyed.source.language->name : "executable";
    Build built = unless_killed_from_outside(
        [&] { return batch_.workers.build(batch_.toolchain, keyed.source); }, std::mem_fn(&Build::log));
    program_ = std::move(built.program);
    if (!program_) {
      result_.verdict = Verdict::CE;
      result_.message = std::move(built.log);
    }
  } catch (const std::exception& error) {
    result_.verdict = Verdict::JE;
    result_.message = error.what();
  }
  runnable_ = program_ != nullptr;
}

void Attempt::judge(std::size_t test) {
  Played played = unless_killed_from_outside(
      [&] { return batch_.workers.judge(batch_.task, test, *program_, batch_.keep != Keep::none); },
      [](const Played& outcome) -> std::string_view { return outcome.result.message; });
  const bool passed = played.result.verdict == Verdict::AC;
  if (batch_.keep == Keep::all || (batch_.keep == Keep::failures && !passed)) {
    batch_.folder.keep(job_.key, played.result, played.evidence);
  }

  const std::scoped_lock lock(mutex_);
  slots_[test] = std::move(played.result);
  if (passed && wants_example_ && (!example_ || test < example_->test)) {
    example_ = {test, std::move(played.evidence)};
  }
  if (Clock::now() - saved_at_ >= checkpoint_interval) {
    batch_.folder.store(job_.key, "", result_so_far());
    saved_at_ = Clock::now();
  }
}

Result Attempt::result_so_far() const {
  Result result = result_;
  for (const std::optional<TestResult>& slot : slots_) {
    if (slot) result.tests.push_back(*slot);
  }
  return result;
}

const Result& Attempt::finish() {
  if (runnable_) {
    // Only reused tests passed, and the one that had the transcript is gone.
    while (wants_example_ && !example_ && program_ && example_to_record(slots_)) {
      judge(example_to_record(slots_).value());
    }
    program_.reset();
    if (example_) batch_.folder.keep(job_.key, slots_[example_->test].value(), example_->evidence);
    result_ = result_so_far();
    conclude(result_, batch_.task);
  } else {
    conclude_unrun(result_, batch_.task, result_.verdict, result_.message);
    // The judge's failure must not cost the tests that were already judged.
    if (result_.verdict == Verdict::JE) result_ = result_so_far();
  }
  // The seal tells the next run with this --keep that nothing is left to do.
  batch_.folder.store(job_.key, test_set_key(batch_.task.tests()), result_,
                      result_.scored() ? keep_name(batch_.keep) : "");
  batch_.folder.drop_other_evidence(job_.key, result_);
  return result_;
}

}  // namespace judge

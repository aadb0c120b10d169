#include "judge/package/package_task.hpp"

#include "judge/base/crypto.hpp"
#include "judge/base/version.hpp"
#include "judge/package/bout.hpp"
#include "judge/package/equip.hpp"
#include "judge/package/scoring.hpp"
#include "judge/package/submissions.hpp"

namespace judge {
namespace {

class PackageTask final : public Task {
 public:
  PackageTask(std::shared_ptr<const Package> package, kit::Limits limits)
      : package_(std::move(package)), limits_(limits) {
    for (const Case& test : package_->tests) tests_.push_back({test.name, test.key});
  }

  std::string name() const override { return package_->folder.name(); }
  kit::Limits limits() const override { return limits_; }
  std::string fingerprint() const override { return digest({version(), package_->folder.fingerprint()}); }
  const std::vector<TestInfo>& tests() const override { return tests_; }
  std::vector<std::string> groups(std::size_t test) const override { return package_->tests[test].groups; }

  void prepare(std::size_t /*test*/) const override { package_->jury->prepare(); }
  void equip(Source& source) const override { equip_submission(*package_, source); }

  // Shared pipes are the fastest way to talk, but only the relay can count the output, buffer a flood
  // and show what was said. So a test that turns out to need one of those is played again.
  Played play(std::size_t test, const Program& program, bool record) const override {
    if (record || package_->limits.output_mib) return play_once(test, program, true);
    try {
      Played played = play_once(test, program, false);
      if (played.result.verdict != Verdict::ILE) return played;
      Played explained = play_once(test, program, true);
      return explained.result.verdict == Verdict::ILE ? explained : played;
    } catch (const PipesJammed&) {
      return play_once(test, program, true);
    }
  }

  kit::Total total(std::span<const TestResult> results) const override {
    return total_of(package_->root, package_->tests, results);
  }

  std::vector<fs::path> own_submissions() const override {
    std::vector<fs::path> paths = package_->submissions;
    for (fs::path& path : paths) path = package_->folder.short_path(path);
    return paths;
  }

  std::optional<std::string> check_expectation(const fs::path& submission,
                                               const Result& result) const override {
    return check_submission(*package_, submission, result);
  }

 private:
  Played play_once(std::size_t test, const Program& program, bool relayed) const {
    Bout bout(*package_, package_->tests[test], program, limits_, relayed);
    try {
      package_->jury->play(package_->tests[test], bout);
    } catch (const JuryFailure& failure) {
      bout.fail(failure.what());
    }
    return std::move(bout.played());
  }

  std::shared_ptr<const Package> package_;
  kit::Limits limits_;
  std::vector<TestInfo> tests_;
};

}  // namespace

std::unique_ptr<Task> make_package_task(std::shared_ptr<const Package> package, kit::Limits limits) {
  return std::make_unique<PackageTask>(std::move(package), limits);
}

}  // namespace judge

#include "judge/package/package_task.hpp"

#include <spdlog/spdlog.h>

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

  Played play(std::size_t test, const Program& program, bool record) const override {
    return play_from(record ? Route::tapped : Route::shared, test, program);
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
  Played play_from(Route route, std::size_t test, const Program& program) const {
    Bout bout(*package_, package_->tests[test], program, limits_,
              route == Route::tapped && !tappable_ ? Route::relayed : route);
    try {
      package_->jury->play(package_->tests[test], bout);
    } catch (const JuryFailure& failure) {
      bout.fail(failure.what());
    } catch (const NeedsRelay& need) {
      if (need.for_every_test && tappable_.exchange(false)) {
        spdlog::debug("the interactor cannot be recorded from within, so the judge relays its text");
      }
      return play_from(Route::relayed, test, program);
    }
    if (bout.needs_watching()) {
      // This play may explain or convict, but not acquit: that would be a second try for the asking.
      Played watched = play_from(Route::tapped, test, program);
      const Verdict verdict = watched.result.verdict;
      if (verdict == Verdict::OLE || (verdict == Verdict::ILE && bout.played().result.verdict == verdict)) {
        return watched;
      }
    }
    return std::move(bout.played());
  }

  std::shared_ptr<const Package> package_;
  kit::Limits limits_;
  std::vector<TestInfo> tests_;
  // Only the sandbox's filter can vouch for a tap.
  mutable std::atomic<bool> tappable_ = package_->toolchain.confined();
};

}  // namespace

std::unique_ptr<Task> make_package_task(std::shared_ptr<const Package> package, kit::Limits limits) {
  return std::make_unique<PackageTask>(std::move(package), limits);
}

}  // namespace judge

// The folder that `run --out` and `batch` write and `report` reads. docs/results.md is its format.
#pragma once

#include <string>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/match/task.hpp"

namespace judge {

inline constexpr int results_format = 1;

struct Manifest {
  struct Entry {
    std::string submission;
    std::string key;  // of its result; equal submissions share one
  };
  struct Skipped {
    std::string path;
    std::string reason;
  };

  std::string problem;
  std::string seed;  // secret; empty when the tests came from files
  std::vector<std::string> settings;
  kit::Limits limits;
  std::vector<TestInfo> tests;
  std::vector<Entry> entries;
  std::vector<Skipped> skipped;
};

// Thread-safe, and safe for several judges at once.
class ResultsFolder {
 public:
  // Throws InputError if `path` is no results folder.
  static ResultsFolder open(const fs::path& path);
  // Throws InputError if `path` already holds anything but results.
  static ResultsFolder create(const fs::path& path);

  const fs::path& path() const { return path_; }

  Manifest manifest() const;
  void save(const Manifest& manifest) const;

  // Nothing if the entry has no result for the manifest's tests yet.
  std::optional<Result> load(const Manifest& manifest, const Manifest::Entry& entry) const;
  void save(const std::string& key, const Result& result) const;

  // Writes transcript.txt, stderr.txt, jury.txt and, for each pass after the first, runN.in
  // into a folder for this test, and sets test.evidence.
  void keep(const std::string& key, TestResult& test, const Evidence& evidence) const;
  Evidence evidence(const TestResult& test) const;

 private:
  explicit ResultsFolder(fs::path path) : path_(std::move(path)) {}

  fs::path path_;
};

}  // namespace judge

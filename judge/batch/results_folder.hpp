// The folder that `run --out` and `batch` write and `report` reads. docs/results.md is its format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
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

// Identifies a list of tests by their names, keys and order.
std::string test_set_key(const std::vector<TestInfo>& tests);

struct StoredResult {
  std::string test_set;  // the test_set_key() that it is complete for, if any
  Result result;
};

// Thread-safe, and safe for several judges at once.
class ResultsFolder {
 public:
  // Throws InputError if `path` is no results folder.
  static ResultsFolder open(const fs::path& path);
  // Throws InputError if `path` already holds anything but results.
  static ResultsFolder create(const fs::path& path);

  const fs::path& path() const { return path_; }

  // The folder's own secret seed, drawn by the first judge to ask and never replaced.
  std::string drawn_seed() const;
  fs::path drawn_seed_path() const;

  bool has_manifest() const;
  // The seed is left empty for a user who may not read it.
  Manifest manifest() const;
  void save(const Manifest& manifest) const;

  // Nothing if the entry has no result for the manifest's tests yet.
  std::optional<Result> load(const Manifest& manifest, const Manifest::Entry& entry) const;
  void save(const std::string& key, const Result& result) const;

  // Whatever tests it was judged on. Nothing if the file is missing or damaged.
  std::optional<StoredResult> stored(const std::string& key) const;
  void store(const std::string& key, std::string_view test_set, const Result& result,
             std::string_view seal_word = "") const;
  // Whether the result was stored with these two and is intact. Many times as fast as parsing it.
  bool is_sealed(const std::string& key, std::string_view test_set, std::string_view seal_word) const;
  // Makes results that another machine has just saved visible here.
  void refresh() const;

  // Writes transcript.txt, stderr.txt and jury.txt (unless empty) and, for each pass after the
  // first, runN.in into a folder for this test, and sets test.evidence. Needs its name and key.
  void keep(const std::string& key, TestResult& test, const Evidence& evidence) const;
  Evidence evidence(const TestResult& test) const;
  // In bytes, without reading it; 0 if there is none.
  std::size_t transcript_size(const TestResult& test) const;
  // Removes the evidence under `key` that `result` does not refer to.
  void drop_other_evidence(const std::string& key, const Result& result) const;

 private:
  explicit ResultsFolder(fs::path path) : path_(std::move(path)) {}

  fs::path path_;
};

}  // namespace judge

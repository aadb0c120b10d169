#include "judge/batch/results_folder.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

#include "judge/base/crypto.hpp"
#include "judge/base/descriptor.hpp"
#include "judge/batch/manifest_json.hpp"
#include "judge/match/result_json.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

constexpr std::string_view marker_file = "judge-results.txt";
constexpr std::string_view manifest_file = "manifest.json";
constexpr std::string_view drawn_seed_file = "secret/seed.txt";
constexpr std::string_view given_seed_file = "given-seed.txt";

// A result file is {"test_set":"...","seal":"...","result":...}, always spelled just so.
constexpr std::string_view before_test_set = R"({"test_set":")";
constexpr std::string_view before_seal = R"(","seal":")";
constexpr std::string_view before_result = R"(","result":)";
constexpr std::string_view after_result = "}\n";
// The test set of a result that ran no test and was saved without one.
constexpr std::string_view any_test_set = "any";

std::string marker_text() { return fmt::format("judge results, format {}", results_format); }

// Empty if it cannot be read.
std::string first_line_of(const fs::path& file) {
  try {
    const std::string text(kit::without_bom(read_file(file)));
    return text.substr(0, text.find_first_of("\r\n"));
  } catch (const kit::InputError&) {
    return "";
  }
}

bool file_holds(const fs::path& file, std::string_view text) {
  return access(file.c_str(), R_OK) == 0 && read_file(file) == text;
}

// Writes a seed into a private folder, for its owner's eyes only and safe from a power cut.
fs::path write_secret(const TempFolder& folder, const std::string& seed) {
  fs::path file = folder.path() / fs::path(drawn_seed_file).filename();
  const std::string action = "cannot save the seed in " + folder.path().parent_path().string();
  const Descriptor secret(checked(open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), action));
  write_all(secret.get(), seed + '\n', action);
  checked(fsync(secret.get()), action);
  return file;
}

fs::path result_file(const fs::path& folder, const std::string& key) {
  return folder / "results" / (key + ".json");
}

struct ResultText {
  std::string test_set;
  std::string seal;
  std::string json;
};

// Nothing if the file is missing or of another shape.
std::optional<ResultText> read_result_text(const fs::path& file) {
  if (!fs::exists(file)) return std::nullopt;
  const std::string text = read_file(file);
  const std::size_t seal = text.find(before_seal, before_test_set.size());
  const std::size_t json = text.find(before_result, seal);
  if (json == std::string::npos || !text.starts_with(before_test_set) || !text.ends_with(after_result)) {
    return std::nullopt;
  }
  const auto between = [&](std::size_t begin, std::size_t end) { return text.substr(begin, end - begin); };
  return ResultText{between(before_test_set.size(), seal), between(seal + before_seal.size(), json),
                    between(json + before_result.size(), text.size() - after_result.size())};
}

}  // namespace

std::string test_set_key(const std::vector<TestInfo>& tests) {
  std::vector<std::string_view> parts;
  for (const TestInfo& test : tests) parts.insert(parts.end(), {test.name, test.key});
  return digest(parts);
}

ResultsFolder ResultsFolder::open(const fs::path& path) {
  const std::string marker = first_line_of(path / marker_file);
  if (marker.empty()) {
    throw kit::InputError(path.string() + ": not a results folder; `judge batch --out` makes one");
  }
  if (marker != marker_text()) {
    throw kit::InputError(fmt::format("{}: holds {}, but this judge reads format {}", path.string(),
                                      kit::quote(marker), results_format));
  }
  return ResultsFolder(path);
}

ResultsFolder ResultsFolder::create(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error == std::errc::no_space_on_device) throw std::system_error(error, "cannot make " + path.string());
  const fs::directory_iterator entries =
      error ? fs::directory_iterator() : fs::directory_iterator(path, error);
  if (error)
    throw kit::InputError(fmt::format("{}: cannot hold results: {}", path.string(), error.message()));

  // The marker comes before any other file, so looking for it last is safe beside another judge.
  const bool in_use = std::any_of(fs::begin(entries), fs::end(entries), [](const auto& entry) {
    const std::string name = entry.path().filename();
    return !name.starts_with('.') && name != "lost+found";
  });
  if (!fs::exists(path / marker_file)) {
    if (in_use) throw kit::InputError(path.string() + ": holds other files; choose a new or empty folder");
    replace_file(path / marker_file, marker_text() + '\n');
  }
  return open(path);
}

fs::path ResultsFolder::drawn_seed_path() const { return path_ / drawn_seed_file; }

std::string ResultsFolder::drawn_seed() const {
  const fs::path file = drawn_seed_path();
  if (!fs::exists(file)) {
    // A folder cannot be renamed onto one that holds a file, so only the first judge succeeds.
    // Unlike a hard link or a lock, this works on every file system.
    const TempFolder draft(path_);
    write_secret(draft, fresh_seed());
    std::error_code error;
    fs::rename(draft.path(), file.parent_path(), error);
    if (error && !fs::exists(file)) throw std::system_error(error, "cannot write " + file.string());
  }
  std::string seed = first_line_of(file);
  if (seed.empty()) throw kit::InputError(file.string() + ": empty or unreadable; it should hold the seed");
  return seed;
}

bool ResultsFolder::has_manifest() const { return fs::exists(path_ / manifest_file); }

Manifest ResultsFolder::manifest() const {
  const fs::path file = path_ / manifest_file;
  if (!has_manifest()) throw kit::InputError(path_.string() + ": holds no results yet");
  const std::string text = read_file(file);
  try {
    auto [manifest, seed_file] = manifest_from_json(text);
    if (seed_file == drawn_seed_file || seed_file == given_seed_file) {
      manifest.seed = first_line_of(path_ / seed_file);
    }
    return std::move(manifest);
  } catch (const std::exception& error) {
    throw kit::InputError(
        fmt::format("{}: damaged ({}); judging again writes it anew", file.string(), error.what()));
  }
}

void ResultsFolder::save(const Manifest& manifest) const {
  std::string_view seed_file;
  if (!manifest.seed.empty()) {
    seed_file = first_line_of(path_ / drawn_seed_file) == manifest.seed ? drawn_seed_file : given_seed_file;
  }
  if (seed_file == given_seed_file && !file_holds(path_ / seed_file, manifest.seed + '\n')) {
    const TempFolder draft(path_);
    fs::rename(write_secret(draft, manifest.seed), path_ / seed_file);
  }
  const std::string text = manifest_to_json(manifest, seed_file);
  if (!file_holds(path_ / manifest_file, text)) replace_file(path_ / manifest_file, text);
}

std::optional<StoredResult> ResultsFolder::stored(const std::string& key) const {
  const std::optional<ResultText> text = read_result_text(result_file(path_, key));
  if (!text) return std::nullopt;
  try {
    return StoredResult{text->test_set, result_from_json(text->json)};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void ResultsFolder::store(const std::string& key, std::string_view test_set, const Result& result,
                          std::string_view seal_word) const {
  const std::string json = to_json(result);
  const std::string seal = seal_word.empty() ? "" : digest({seal_word, json});
  replace_file(result_file(path_, key), fmt::format("{}{}{}{}{}{}{}", before_test_set, test_set, before_seal,
                                                    seal, before_result, json, after_result));
}

bool ResultsFolder::is_sealed(const std::string& key, std::string_view test_set,
                              std::string_view seal_word) const {
  const std::optional<ResultText> text = read_result_text(result_file(path_, key));
  return text && text->test_set == test_set && text->seal == digest({seal_word, text->json});
}

void ResultsFolder::refresh() const {
  // NFS remembers that a file was missing, until its folder is opened again.
  for (const fs::path& folder : {path_, result_file(path_, "").parent_path()}) {
    const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  }
}

std::optional<Result> ResultsFolder::load(const Manifest& manifest, const Manifest::Entry& entry) const {
  std::optional<StoredResult> found = stored(entry.key);
  if (!found || (found->test_set != any_test_set && found->test_set != test_set_key(manifest.tests))) {
    return std::nullopt;
  }
  found->result.submission = entry.submission;
  return std::move(found->result);
}

void ResultsFolder::save(const std::string& key, const Result& result) const {
  std::vector<TestInfo> tests;
  tests.reserve(result.tests.size());
  for (const TestResult& test : result.tests) tests.push_back({test.name, test.key});
  store(key, tests.empty() ? std::string(any_test_set) : test_set_key(tests), result);
}

}  // namespace judge

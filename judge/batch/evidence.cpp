// The part of ResultsFolder that keeps transcripts and logs.
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "judge/base/crypto.hpp"
#include "judge/batch/results_folder.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

constexpr std::string_view evidence_root = "evidence";
constexpr std::size_t longest_evidence_name = 100;
constexpr std::size_t largest_evidence_mib = 2048;

// The test's name, safe to type, with a suffix that tells similar names and edited tests apart.
std::string evidence_name(const TestResult& test) {
  std::string name = test.name.substr(0, longest_evidence_name);
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; }, '_');
  return name + '-' + digest({test.name, test.key}).substr(0, 8);
}

// A results folder may come from someone else: nothing in it may lead the reader outside.
std::string read_evidence_file(const fs::path& root, const fs::path& file) {
  std::error_code error;
  const fs::path real = fs::canonical(file, error);
  if (error || !fs::is_regular_file(real)) return "";
  if (!real.native().starts_with((fs::canonical(root) / evidence_root / "").native())) {
    throw kit::InputError(file.string() + ": lies outside the results folder");
  }
  return read_file(real, largest_evidence_mib);
}

}  // namespace

void ResultsFolder::keep(const std::string& key, TestResult& test, const Evidence& evidence) const {
  // Transcripts show the tests, so they are not for every user of the machine. If this fails,
  // so does the first write.
  mkdir((path_ / evidence_root).c_str(), 0770);
  const fs::path folder = fs::path(evidence_root) / key / evidence_name(test);
  const auto write = [&](std::string_view name, std::string_view content) {
    replace_file(path_ / folder / name, content);
  };
  const auto write_log = [&](std::string_view name, std::string_view content) {
    if (content.empty()) {
      fs::remove(path_ / folder / name);
    } else {
      write(name, content);
    }
  };
  write("transcript.txt", kit::to_text(evidence.transcript));
  write_log("stderr.txt", evidence.stderr_log);
  write_log("jury.txt", evidence.jury_log);
  std::size_t pass = 1;
  const auto pass_file = [&] { return fmt::format("run{}.in", pass + 1); };
  for (; pass < evidence.transcript.size(); ++pass) write(pass_file(), evidence.transcript[pass].input());
  while (fs::remove(path_ / folder / pass_file())) ++pass;  // left by an earlier attempt
  test.evidence = folder;
}

Evidence ResultsFolder::evidence(const TestResult& test) const {
  if (test.evidence.empty()) return {};
  const auto read = [&](std::string_view name) {
    return read_evidence_file(path_, path_ / test.evidence / name);
  };
  return {kit::parse_transcript(read("transcript.txt")), read("stderr.txt"), read("jury.txt")};
}

std::size_t ResultsFolder::transcript_size(const TestResult& test) const {
  std::error_code error;
  const std::size_t size = fs::file_size(path_ / test.evidence / "transcript.txt", error);
  return error ? 0 : size;
}

void ResultsFolder::drop_other_evidence(const std::string& key, const Result& result) const {
  std::set<fs::path> wanted;
  for (const TestResult& test : result.tests) wanted.insert(fs::path(test.evidence).filename());
  std::error_code ignored;  // what stays behind only takes up room
  for (const auto& entry : fs::directory_iterator(path_ / evidence_root / key, ignored)) {
    if (!wanted.contains(entry.path().filename())) fs::remove_all(entry.path(), ignored);
  }
}

}  // namespace judge

#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "judge/package/package.hpp"

namespace judge {

// A validator, interactor or checker, built when it is first needed. Thread-safe.
class JuryProgram {
 public:
  // `title` is for messages, such as "the interactor"; `place` is its path as the user knows it.
  // Throws InputError if the files are in no known language.
  JuryProgram(std::string title, std::string place, std::vector<SourceFile> files, const Package& package);

  const std::string& title() const { return title_; }
  // Throws InputError with the compiler's text.
  void build() const;

  // For a Desk. These need a built program.
  const Confinement& confinement() const { return program_->confinement(); }
  Launch launch() const;

 private:
  std::string title_;
  std::string place_;
  const Package& package_;
  bool scripted_;
  Language language_;
  Source source_;
  mutable std::mutex mutex_;
  mutable std::string build_error_;
  mutable std::shared_ptr<const Program> program_;
};

// The program that a file or folder of the package holds, perhaps inside one more folder.
std::unique_ptr<const JuryProgram> read_jury_program(std::string title, fs::path path, Package& package);

// Empty if there is none.
fs::path find_cpp_source(const PackageFolder& folder, const std::vector<std::string>& stems);
// One source of a testlib folder, with every header that lies outside the tests and the submissions.
// Null if none of `stems` names a C++ file.
std::unique_ptr<const JuryProgram> read_testlib_program(const std::string& title,
                                                        const std::vector<std::string>& stems,
                                                        Package& package);

// Moves the file that the ICPC format names as an entry point, if there is one, to the front.
void put_entry_point_first(Source& source);

}  // namespace judge

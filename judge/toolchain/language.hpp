#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.hpp"

namespace judge {

inline constexpr long default_compile_mib = 2048;

// A row of the language table. docs/languages.md describes the fields and the {placeholders}.
struct Language {
  std::string name;
  std::string family;  // as in ICPC packages: c, cpp, python3, java, rust, go, pascal
  std::vector<std::string> endings;
  std::string tool;
  std::string package;
  std::string sample;
  std::vector<std::string> locate;
  std::vector<std::string> compile;
  std::vector<std::string> flags;
  std::vector<std::string> retry_flags;
  std::vector<std::string> run;
  std::vector<std::string> environment;
  std::vector<std::string> readable;
  double compile_seconds = 20;
  long compile_mib = default_compile_mib;
  bool precompile = false;

  bool has_ending(const fs::path& file) const;
  bool is_c_or_cpp() const { return family == "c" || family == "cpp"; }
};

// The built-in table with the user's file, if there is one, laid over it.
class Languages {
 public:
  explicit Languages(const fs::path& user_file = default_user_file());
  static fs::path default_user_file();

  const std::vector<Language>& all() const { return all_; }
  // Throws InputError.
  const Language& named(std::string_view name) const;
  // The first language that claims the file's ending, or null.
  const Language* for_file(const fs::path& file) const;

 private:
  void lay_over(std::string_view yaml);

  std::vector<Language> all_;
};

}  // namespace judge

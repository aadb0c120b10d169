// Turns sources into programs. Compilers run confined, and what they make is kept in a cache
// under a key of the source, the language's row and the installed compiler.
#pragma once

#include <memory>
#include <string>

#include "judge/toolchain/cache.hpp"
#include "judge/toolchain/installation.hpp"
#include "judge/toolchain/language.hpp"
#include "judge/toolchain/program.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

struct Build {
  std::shared_ptr<const Program> program;  // null after a compile error
  std::string log;                         // the compiler's text
};

// All of it is thread-safe. A missing compiler is an InputError that names the package.
class Toolchain {
 public:
  explicit Toolchain(bool confined = true, const fs::path& cache_folder = Cache::default_folder());

  const Languages& languages() const { return languages_; }
  bool confined() const { return confined_; }
  const Cache& cache() const { return cache_; }

  void require_compiler(const Source& source) const;
  // Changes whenever the program could. Starts no compiler.
  std::string key(const Source& source) const;
  Build build(const Source& source) const;

  // Says that many sources will follow, so that a precompiled header pays from the first.
  void expect_many_builds() { many_builds_ = true; }

 private:
  Cache::Entry obtain_stub(const Source& source) const;
  Cache::Entry obtain_header(const Language& language) const;
  bool compile(const Source& source, const fs::path& folder, std::string& log) const;
  std::shared_ptr<const Program> make_program(const Source& source, Cache::Entry entry) const;

  bool confined_;
  bool many_builds_ = false;
  Languages languages_;
  Installations installations_;
  Cache cache_;
};

}  // namespace judge

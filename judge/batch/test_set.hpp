#pragma once

#include <string>
#include <string_view>

#include "judge/batch/workers.hpp"
#include "judge/match/builtin.hpp"

namespace judge {

struct WrittenSet {
  long tests = 0;
  std::string manifest;  // the text of manifest.json
};

// Writes NAME.in for each test, and manifest.json with the seed, the settings and the checksums.
// If that would change a file it writes nothing and throws InputError, unless `overwrite`, which
// also removes the tests of the set that was there.
WrittenSet write_test_set(const BuiltinProblem& problem, std::string_view seed, const fs::path& folder,
                          const Workers& workers, bool overwrite);

}  // namespace judge

#pragma once

#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace judge {

inline constexpr std::size_t max_test_mib = 64;

struct TestFile {
  std::string name;  // unique: the path without its ending and without what all paths share
  fs::path path;
};

// The named files, and the tests below the named folders: their *.in files or, if there are none,
// the files that end in .txt or have no ending. Throws InputError if a path gives no test.
std::vector<TestFile> find_test_files(const std::vector<std::string>& paths);

}  // namespace judge

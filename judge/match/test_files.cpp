#include "judge/match/test_files.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <map>
#include <set>

#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

std::vector<fs::path> tests_below(const fs::path& folder) {
  const std::vector<fs::path> files = files_below(folder);
  for (const std::set<std::string>& endings : {std::set<std::string>{".in"}, {".txt", ""}}) {
    std::vector<fs::path> tests;
    std::ranges::copy_if(files, std::back_inserter(tests), [&](const fs::path& file) {
      return endings.contains(boost::to_lower_copy(file.extension().string())) &&
             boost::to_lower_copy(file.stem().string()) != "readme";
    });
    if (!tests.empty()) return tests;
  }
  throw kit::InputError(folder.string() + ": holds no test files (*.in)");
}

fs::path full_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

}  // namespace

std::vector<TestFile> find_test_files(const std::vector<std::string>& paths) {
  std::vector<TestFile> tests;
  std::set<fs::path> seen;
  for (const fs::path path : paths) {
    std::error_code unreadable;  // reading it names the cause
    for (const fs::path& file : fs::is_directory(path, unreadable) ? tests_below(path) : std::vector{path}) {
      if (seen.insert(full_path(file)).second) tests.push_back({"", file});
    }
  }
  if (tests.empty()) return tests;

  fs::path shared = seen.begin()->parent_path();
  while (*seen.rbegin()->lexically_relative(shared).begin() == "..") shared = shared.parent_path();
  std::map<fs::path, int> stem_uses;
  for (fs::path file : seen) ++stem_uses[file.replace_extension()];
  for (TestFile& test : tests) {
    const fs::path file = full_path(test.path);
    const fs::path stem = fs::path(file).replace_extension();
    test.name = (stem_uses[stem] > 1 || seen.contains(stem) ? file : stem).lexically_relative(shared);
  }
  return tests;
}

}  // namespace judge

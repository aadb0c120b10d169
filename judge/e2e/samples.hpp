#pragma once

#include <string>
#include <vector>

#include "judge/e2e/harness.hpp"

namespace judge::e2e {

// A Cop and Robber test. From 5 corners on, its answer is -1.
inline std::string cycle_map(int corners) {
  std::string text = std::to_string(corners) + "\n";
  for (int from = 0; from < corners; ++from) {
    for (int to = 0; to < corners; ++to)
      text += (from + 1) % corners == to || (to + 1) % corners == from ? "1 " : "0 ";
    text.back() = '\n';
  }
  return text;
}

inline const std::string gives_up_in_c = "#include <stdio.h>\nint main(void) { puts(\"-1\"); }\n";

inline fs::path fixture_path(const std::string& name) {
  return JUDGE_SOURCE_DIR "/judge/e2e/fixtures/" + name;
}

// The C files below a folder of fixtures, each as its path from there, without the ending.
inline std::vector<std::string> fixtures_in(const std::string& folder) {
  std::vector<std::string> names;
  for (fs::path file : files_below(fixture_path(folder))) {
    if (file.extension() == ".c")
      names.push_back(file.replace_extension().lexically_relative(fixture_path(folder)));
  }
  return names;
}

// GoogleTest allows only letters, digits and _ in a test's name.
inline std::string as_test_name(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return text;
}

}  // namespace judge::e2e

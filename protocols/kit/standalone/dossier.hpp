#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocols/kit/problem.hpp"

namespace kit::standalone {

// All that is known of one test between passes. It holds the test's secrets: never show it to a contestant.
// As text it is a line "#group NAME" if there is a group, a line "#pass TOKENS" for each pass, and the test.
struct Dossier {
  std::string group;                // the subtask that this copy of the test is scored in, if any
  std::vector<std::string> passes;  // what the contestant printed, each on one line
  std::string test;

  static Dossier parse(std::string_view text);
  std::string to_text() const;

  // Throws InputError if the test is invalid or outside the group.
  std::unique_ptr<const Test> load(const Problem& problem) const;
};

// With one space between tokens, no blank lines, and every line ended by a line feed.
std::string with_plain_spacing(std::string_view test);

// Both throw std::runtime_error.
std::string read_whole(const std::string& path);
void write_whole(const std::string& path, std::string_view text, bool append = false);

}  // namespace kit::standalone

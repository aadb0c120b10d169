#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/package/jury_program.hpp"

namespace judge {

// Where a built jury program works on one test: its sandbox, and a folder that is its working directory and
// TMPDIR. A script that cannot write a scratch file rarely stops; it goes on to a wrong verdict.
class Desk {
 public:
  Desk(const JuryProgram& program, Role role, const std::vector<std::string>& readable = {},
       const std::vector<std::string>& writable = {});

  // The caller adds the descriptors.
  Launch launch(const std::vector<std::string>& arguments) const;
  Box start(const Launch& launch) { return sandbox_.start(launch); }
  // Runs it by itself, to its end.
  BoxReport run(const std::vector<std::string>& arguments, std::string_view input);

 private:
  Launch launch_;
  TempFolder folder_;
  Sandbox sandbox_;
};

}  // namespace judge

#pragma once

#include <stdexcept>
#include <string>

namespace kit {

// The user's command or file is wrong. Any other exception is the judge's own failure.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(long line, const std::string& cause)
      : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

}  // namespace kit

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// The ICPC format's comparison of tokens.
class DefaultValidator {
 public:
  // Throws InputError for an unknown or malformed flag.
  explicit DefaultValidator(const std::vector<std::string>& flags);

  // The first difference, or nothing if the output is right.
  std::optional<std::string> compare(std::string_view answer, std::string_view output) const;

 private:
  bool matches(std::string_view expected, std::string_view got) const;

  bool case_sensitive_ = false;
  bool space_sensitive_ = false;
  std::optional<double> absolute_;
  std::optional<double> relative_;
};

}  // namespace judge

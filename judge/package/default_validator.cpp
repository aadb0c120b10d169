#include "judge/package/default_validator.hpp"

#include <fmt/core.h>

#include <cmath>

#include "judge/base/display.hpp"
#include "judge/package/words.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

// The format's grammar has no "inf" and no "nan". The long type keeps 1e-400 a number.
std::optional<long double> finite_number(std::string_view token) {
  if (const auto number = kit::parse_number<double>(token)) {
    return std::isfinite(*number) ? number : std::nullopt;
  }
  return kit::parse_number<long double>(token);
}

std::string token_or_end(std::string_view token) {
  return token.empty() ? "the end of the output" : kit::quote(token);
}

}  // namespace

DefaultValidator::DefaultValidator(const std::vector<std::string>& flags) {
  const std::vector<std::string> known = {"case_sensitive", "space_change_sensitive", "float_tolerance",
                                          "float_absolute_tolerance", "float_relative_tolerance"};
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    if (!has_word(known, flag))
      throw kit::InputError(unknown_name("flag of the default validator", flag, known));
    case_sensitive_ = case_sensitive_ || flag == "case_sensitive";
    space_sensitive_ = space_sensitive_ || flag == "space_change_sensitive";
    if (!flag.starts_with("float")) continue;
    const auto tolerance = ++i < flags.size() ? kit::parse_number<double>(flags[i]) : std::nullopt;
    if (!tolerance || !(*tolerance >= 0)) throw kit::InputError(flag + " needs a number after it");
    if (flag != "float_relative_tolerance") absolute_ = tolerance;
    if (flag != "float_absolute_tolerance") relative_ = tolerance;
  }
}

bool DefaultValidator::matches(std::string_view expected, std::string_view got) const {
  if (expected == got) return true;
  if (const auto right = absolute_ || relative_ ? finite_number(expected) : std::nullopt) {
    const auto given = finite_number(got);
    const long double allowed =
        std::max<long double>(absolute_.value_or(0), relative_.value_or(0) * std::abs(*right));
    return given && std::abs(*given - *right) <= allowed;
  }
  return !case_sensitive_ && std::ranges::equal(expected, got, {}, small_letter, small_letter);
}

std::optional<std::string> DefaultValidator::compare(std::string_view answer, std::string_view output) const {
  if (answer == output) return std::nullopt;  // the usual case, at the speed of memory
  const char* const start = output.data();
  const auto at = [&](std::string_view part, const std::string& difference) {
    return fmt::format("line {}: {}", 1 + std::count(start, part.data(), '\n'), difference);
  };
  while (true) {
    const std::string_view right_space = take_run(answer, true);
    const std::string_view space = take_run(output, true);
    if (space_sensitive_ && space != right_space) {
      return at(space, fmt::format("expected the white space {}, got {}", kit::quote(right_space),
                                   kit::quote(space)));
    }
    const std::string_view expected = take_run(answer, false);
    const std::string_view got = take_run(output, false);
    if (!matches(expected, got)) {
      return at(got, fmt::format("expected {}, got {}", token_or_end(expected), token_or_end(got)));
    }
    if (expected.empty()) return std::nullopt;
  }
}

}  // namespace judge

#include "protocols/kit/settings.hpp"

#include <algorithm>
#include <cctype>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace kit {

Settings::Settings(const std::vector<std::string>& assignments) {
  for (const std::string& assignment : assignments) {
    const auto equals = assignment.find('=');
    if (equals == std::string::npos) throw InputError("a setting is KEY=VALUE, not " + quote(assignment));
    std::string key = assignment.substr(0, equals);
    for (char& c : key) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    given_[key] = assignment.substr(equals + 1);
  }
}

std::string Settings::text(const std::string& key, const std::string& fallback, const std::string& help) {
  const auto found = given_.find(key);
  declared_.push_back({key, found == given_.end() ? fallback : found->second, help});
  return declared_.back().value;
}

int Settings::integer(const std::string& key, int fallback, int low, int high, const std::string& help) {
  const std::string given = text(key, std::to_string(fallback), help);
  const auto value = parse_number<int>(given);
  if (!value || *value < low || *value > high) {
    throw InputError("setting " + key + " must be an integer from " + std::to_string(low) + " to " +
                     std::to_string(high) + ", not " + quote(given));
  }
  return *value;
}

void Settings::reject_unknown() const {
  for (const auto& given : given_) {
    if (std::any_of(declared_.begin(), declared_.end(),
                    [&](auto& known) { return known.key == given.first; })) {
      continue;
    }
    std::string message = "unknown setting " + quote(given.first) + "; this problem has";
    message += declared_.empty() ? " none" : ":";
    for (const Declared& known : declared_)
      message += "\n  " + known.key + "=" + known.value + "  " + known.help;
    throw InputError(message);
  }
}

}  // namespace kit

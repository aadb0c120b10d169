#pragma once

#include <map>
#include <string>
#include <vector>

namespace kit {

// The user's KEY=VALUE pairs. A problem declares a setting by asking for it in make_problem().
// Every failure is an InputError.
class Settings {
 public:
  struct Declared {
    std::string key;
    std::string value;  // the one in force
    std::string help;
  };

  Settings() = default;
  explicit Settings(const std::vector<std::string>& assignments);

  std::string text(const std::string& key, const std::string& fallback, const std::string& help);
  int integer(const std::string& key, int fallback, int low, int high, const std::string& help);

  // Refuses a key that the problem did not ask for.
  void reject_unknown() const;
  const std::vector<Declared>& declared() const { return declared_; }

 private:
  std::map<std::string, std::string> given_;
  std::vector<Declared> declared_;
};

}  // namespace kit

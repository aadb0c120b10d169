#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// A YAML value that knows where it stands, so that each complaint is an InputError with a file and a line.
// A missing key gives an absent value, as does a key with nothing after it.
class Yaml {
 public:
  static Yaml parse(const std::string& text, const std::string& file);

  explicit operator bool() const { return kind_ != Kind::absent; }
  bool is_map() const { return kind_ == Kind::map; }
  const std::string& key() const { return key_; }

  const Yaml& operator[](std::string_view key) const;
  const std::vector<Yaml>& entries() const;
  // Refuses every other key, because one that is ignored could change a score.
  void allow_only(const std::vector<std::string>& keys) const;

  std::string text(const std::string& fallback = "") const;
  // The items of a list, or the words of a single value.
  std::vector<std::string> words() const;
  // The same in small letters, each of them one of `known`.
  std::vector<std::string> choices(const std::vector<std::string>& known) const;
  // The first of `known` if absent.
  std::string choice(const std::vector<std::string>& known) const;
  bool flag() const;
  std::optional<double> number(double low, double high) const;
  std::optional<long> integer(long low, long high) const;

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void refuse(std::string_view feature) const;

 private:
  friend class YamlCopier;
  enum class Kind { absent, scalar, list, map };

  Kind kind_ = Kind::absent;
  std::string place_;
  std::string key_;
  std::string text_;
  std::vector<Yaml> children_;
};

}  // namespace judge

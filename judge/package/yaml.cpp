#include "judge/package/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "judge/base/display.hpp"
#include "judge/package/words.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {

// Aliases can make a short file endlessly wide or deep, so the copy is bounded.
class YamlCopier {
 public:
  explicit YamlCopier(std::string file) : file_(std::move(file)) {}

  std::string place(const YAML::Mark& mark) const { return fmt::format("{}: line {}", file_, mark.line + 1); }

  Yaml copy(const YAML::Node& node, const YAML::Mark& mark, std::string key, int depth) {
    Yaml value;
    value.place_ = place(mark);
    value.key_ = std::move(key);
    if (node.IsScalar()) {
      value.kind_ = Yaml::Kind::scalar;
      value.text_ = node.Scalar();
    }
    bytes_ += sizeof value + value.key_.size() + value.text_.size();
    if (bytes_ > 32 << 20 || depth > 32) value.fail("the file unfolds to too much");
    if (node.IsSequence()) {
      value.kind_ = Yaml::Kind::list;
      for (const auto& item : node) value.children_.push_back(copy(item, item.Mark(), value.key_, depth + 1));
    } else if (node.IsMap()) {
      value.kind_ = Yaml::Kind::map;
      std::set<std::string> seen;
      for (const auto& entry : node) {
        value.children_.push_back(copy(entry.second, entry.first.Mark(), entry.first.Scalar(), depth + 1));
        if (!seen.insert(entry.first.Scalar()).second) value.children_.back().fail("this key is given twice");
      }
    }
    return value;
  }

 private:
  std::string file_;
  std::size_t bytes_ = 0;
};

Yaml Yaml::parse(const std::string& text, const std::string& file) {
  YamlCopier copier(file);
  try {
    return copier.copy(YAML::Load(text), YAML::Mark(), "", 0);
  } catch (const YAML::Exception& error) {
    const bool tabs = text.find("\n\t") != std::string::npos;
    const bool no_break = text.find(":\u00a0") != std::string::npos;
    throw kit::InputError(
        fmt::format("{}: {}{}{}", copier.place(error.mark), printable(error.msg),
                    tabs ? "; YAML is indented with spaces, not tabs" : "",
                    no_break ? "; a no-break space follows a colon, where YAML needs a plain one" : ""));
  }
}

const std::vector<Yaml>& Yaml::entries() const {
  if (*this && !is_map()) fail("expected lines of the form `key: value`");
  return children_;
}

const Yaml& Yaml::operator[](std::string_view key) const {
  static const Yaml absent;
  const auto found = std::ranges::find(entries(), key, &Yaml::key_);
  return found == children_.end() ? absent : *found;
}

void Yaml::allow_only(const std::vector<std::string>& keys) const {
  for (const Yaml& entry : entries()) {
    if (std::ranges::count(keys, entry.key_) == 0) {
      throw kit::InputError(entry.place_ + ": " + unknown_name("key", entry.key_, keys));
    }
  }
}

std::string Yaml::text(const std::string& fallback) const {
  if (*this && kind_ != Kind::scalar) fail("expected a single value");
  return *this ? text_ : fallback;
}

std::vector<std::string> Yaml::words() const {
  if (kind_ != Kind::list) return split_words(text());
  std::vector<std::string> items(children_.size());
  std::ranges::transform(children_, items.begin(), [](const Yaml& item) { return item.text(); });
  return items;
}

std::vector<std::string> Yaml::choices(const std::vector<std::string>& known) const {
  std::vector<std::string> chosen = words();
  for (std::string& word : chosen) {
    word = in_small_letters(word);
    if (std::ranges::count(known, word) == 0) fail(unknown_name("value", word, known));
  }
  return chosen;
}

std::string Yaml::choice(const std::vector<std::string>& known) const {
  const std::vector<std::string> chosen = choices(known);
  if (chosen.size() > 1) fail("expected a single word");
  return chosen.empty() ? known.front() : chosen.front();
}

bool Yaml::flag() const {
  const std::string word = choice({"false", "true", "no", "yes"});
  return word == "true" || word == "yes";
}

std::optional<double> Yaml::number(double low, double high) const {
  if (!*this) return std::nullopt;
  const auto value = kit::parse_number<double>(text());
  if (!value || !(*value >= low && *value <= high)) {
    fail(fmt::format("expected a number from {} to {}, not {}", low, high, kit::quote(text_)));
  }
  return value;
}

std::optional<long> Yaml::integer(long low, long high) const {
  const auto value = number(static_cast<double>(low), static_cast<double>(high));
  if (!value) return std::nullopt;
  if (*value != std::floor(*value)) fail("expected a whole number, not " + kit::quote(text_));
  return std::lround(*value);
}

void Yaml::fail(std::string_view cause) const {
  throw kit::InputError(fmt::format("{}: {}{}{}", place_, printable(key_), key_.empty() ? "" : ": ", cause));
}

void Yaml::refuse(std::string_view feature) const { fail(fmt::format("judge does not support {}", feature)); }

}  // namespace judge

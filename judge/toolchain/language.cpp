#include "judge/toolchain/language.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <map>
#include <variant>

#include "judge/base/display.hpp"
#include "protocols/kit/files.hpp"
#include "protocols/kit/input_error.hpp"

namespace embedded {
kit::Files languages();
}

namespace judge {
namespace {

using Words = std::vector<std::string>;
using Field = std::variant<std::string Language::*, Words Language::*, double Language::*, long Language::*,
                           bool Language::*>;

const std::map<std::string, Field>& language_fields() {
  static const std::map<std::string, Field> fields = {
      {"family", &Language::family},
      {"endings", &Language::endings},
      {"tool", &Language::tool},
      {"package", &Language::package},
      {"sample", &Language::sample},
      {"locate", &Language::locate},
      {"compile", &Language::compile},
      {"flags", &Language::flags},
      {"retry_flags", &Language::retry_flags},
      {"run", &Language::run},
      {"environment", &Language::environment},
      {"readable", &Language::readable},
      {"compile_seconds", &Language::compile_seconds},
      {"compile_mib", &Language::compile_mib},
      {"precompile", &Language::precompile},
  };
  return fields;
}

// "C++17" is "cpp17".
std::string plain_name(std::string_view name) {
  return boost::replace_all_copy(boost::to_lower_copy(std::string(name)), "++", "pp");
}

void set_field(Language& language, const YAML::Node& key, const YAML::Node& value) {
  const std::string name = plain_name(key.Scalar());
  if (name == "like") return;
  const auto field = language_fields().find(name);
  if (field == language_fields().end()) {
    Words known = {"like"};
    for (const auto& entry : language_fields()) known.push_back(entry.first);
    throw kit::InputError(key.Mark().line + 1, unknown_name("field", name, known));
  }
  try {
    std::visit([&]<class T>(T Language::*member) { language.*member = value.as<T>(); }, field->second);
  } catch (const YAML::BadConversion&) {
    constexpr std::array kinds = {"one word", "a list of words, such as [a, \"{b}\"]", "a number",
                                  "a whole number", "true or false"};
    throw kit::InputError(key.Mark().line + 1, name + " must be " + kinds.at(field->second.index()));
  }
}

}  // namespace

bool Language::has_ending(const fs::path& file) const {
  const std::string ending = file.extension();
  // .C is C++ by custom, while .CPP and .PY are what some editors save.
  const std::string plain = ending == ".C" ? ending : boost::to_lower_copy(ending);
  return std::ranges::find(endings, plain) != endings.end();
}

fs::path Languages::default_user_file() {
  return user_folder("XDG_CONFIG_HOME", ".config") / "languages.yaml";
}

Languages::Languages(const fs::path& user_file) {
  lay_over(embedded::languages().front().content);
  if (std::error_code unreachable; !fs::exists(user_file, unreachable)) return;
  const std::string yaml = read_file(user_file, 1);
  try {
    lay_over(yaml);
  } catch (const YAML::Exception& error) {
    throw kit::InputError(fmt::format("{}: line {}: {}", user_file.string(), error.mark.line + 1, error.msg));
  } catch (const kit::InputError& error) {
    throw kit::InputError(fmt::format("{}: {}", user_file.string(), error.what()));
  }
}

void Languages::lay_over(std::string_view yaml) {
  const YAML::Node table = YAML::Load(std::string(yaml));
  if (!table.IsMap() && !table.IsNull()) throw kit::InputError(1, "expected a map from names to languages");
  const auto earlier_rows = std::ssize(all_);
  for (const auto& row : table) {
    const long line = row.first.Mark().line + 1;
    const std::string name = plain_name(row.first.Scalar());
    if (!row.second.IsMap()) throw kit::InputError(line, name + " must be a map of fields");
    const auto same = std::ranges::find(all_, name, &Language::name);
    Language language = same == all_.end() ? Language{} : *same;
    if (row.second["like"]) language = named(row.second["like"].Scalar());
    language.name = name;
    for (const auto& field : row.second) set_field(language, field.first, field.second);
    if (language.tool.empty() || language.run.empty() || language.endings.empty()) {
      throw kit::InputError(line, name + " needs endings, a tool and a run command");
    }
    // A row that spells out its endings takes them from the earlier table.
    const bool goes_first = earlier_rows > 0 && row.second["endings"];
    const auto place = same == all_.end() ? same : all_.erase(same);
    all_.insert(goes_first ? all_.begin() : place, std::move(language));
  }
}

const Language& Languages::named(std::string_view name) const {
  const std::string plain = plain_name(name);
  for (const auto member : {&Language::name, &Language::family, &Language::tool}) {
    const auto found =
        std::ranges::find(all_, plain, [&](const Language& row) { return plain_name(row.*member); });
    if (found != all_.end()) return *found;
  }
  Words names;
  for (const Language& language : all_) names.push_back(language.name);
  throw kit::InputError(unknown_name("language", name, names));
}

const Language* Languages::for_file(const fs::path& file) const {
  const auto found =
      std::ranges::find_if(all_, [&](const Language& language) { return language.has_ending(file); });
  return found == all_.end() ? nullptr : &*found;
}

}  // namespace judge

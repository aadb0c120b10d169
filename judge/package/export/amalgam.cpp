#include "judge/package/export/amalgam.hpp"

#include <fmt/core.h>

#include <map>
#include <set>
#include <sstream>

#include "judge/base/version.hpp"

namespace embedded {
kit::Files kit_sources();
}

namespace judge::exporting {
namespace {

// Joins sources by putting the project's headers in place of their #include lines. The names that are local
// to a file cannot collide, as each folder is built as one unit here too.
class Amalgam {
 public:
  void offer(kit::Files files) {
    for (const kit::File& file : files) offered_.emplace(file.name, file.content);
  }

  // Adds the file, the headers that it includes, and the .cpp file beside each of those.
  void add(const std::string& name) {
    std::vector<std::string> sources = {name};
    while (!sources.empty()) {
      const std::string next = sources.back();
      sources.pop_back();
      if (offered_.contains(next)) paste(next, sources);
    }
  }

  const std::string& text() const { return text_; }

 private:
  void paste(const std::string& name, std::vector<std::string>& sources) {
    if (!pasted_.insert(name).second) return;
    const auto file = offered_.find(name);
    if (file == offered_.end())
      throw std::runtime_error(name + " is not among the sources that can be exported");
    sources.push_back(fs::path(name).replace_extension(".cpp"));

    constexpr std::string_view directive = "#include \"";
    std::istringstream lines{std::string(file->second)};
    std::string own = "\n// ---- " + name + "\n";
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with(std::string(directive) + "protocols/")) {
        paste(line.substr(directive.size(), line.find('"', directive.size()) - directive.size()), sources);
      } else if (line != "#pragma once" && !(line.empty() && own.ends_with("\n\n"))) {
        own += line + '\n';
      }
    }
    text_ += own;
  }

  std::map<std::string_view, std::string_view> offered_;
  std::set<std::string> pasted_;
  std::string text_;
};

std::string main_with_rules(const BuiltinProblem& problem, std::string_view function) {
  std::string assignments;
  for (const auto& setting : problem.settings().declared()) {
    assignments += "\n      " + string_literal(setting.key + "=" + setting.value) + ",";
  }
  return fmt::format(
      "  kit::Settings settings(std::vector<std::string>{{{}\n  }});\n"
      "  return kit::standalone::{}(*{}::make_problem(settings), argc, argv);\n",
      assignments, function, problem.name());
}

}  // namespace

std::string jury_source(std::string_view file, std::string_view function, const BuiltinProblem* problem) {
  Amalgam amalgam;
  amalgam.offer(embedded::kit_sources());
  if (problem != nullptr) {
    amalgam.offer(problem->files());
    for (const kit::File& rules : problem->files()) {
      const fs::path path = rules.name;
      if (path.parent_path() == "protocols/" + problem->name() && path.extension() == ".cpp")
        amalgam.add(path);
    }
  }
  // Last, to keep the macros of testlib.h away from the rules.
  amalgam.add("protocols/kit/standalone/" + std::string(file));
  return fmt::format(
      "// Written by judge {} from its own sources. To change it, export again.\n"
      "// Compile with: g++ -std=c++20 -O2\n"
      "#if __cplusplus <= 201703L && !defined(_MSC_VER)\n#error \"this program needs -std=c++20 or "
      "later\"\n#endif\n"
      "{}\nint main(int argc, char** argv) {{\n{}}}\n",
      version(), amalgam.text(),
      problem != nullptr ? main_with_rules(*problem, function)
                         : fmt::format("  return kit::standalone::{}(argc, argv);\n", function));
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char c : text) {
    const bool plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
    literal += plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
  }
  return literal + '"';
}

}  // namespace judge::exporting

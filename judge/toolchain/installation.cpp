#include "judge/toolchain/installation.hpp"

#include <fmt/format.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/algorithm/string/replace.hpp>
#include <sstream>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

std::vector<std::string> split_at(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

// A shim needs the user's environment, so this runs unconfined. It runs in /, where no stranger's
// rust-toolchain.toml or .python-version can choose what it starts.
std::vector<std::string> ask_tool_where_it_is(const Language& language, const std::string& tool) {
  Pipe answer;
  Launch launch{.command = expand(language.locate, {{"tool", {tool}}}),
                .output = answer.writer.get(),
                .wall_seconds = 60};
  for (char** variable = environ; *variable != nullptr; ++variable)
    launch.environment.emplace_back(*variable);
  Sandbox unconfined({.role = Role::tool, .enabled = false});
  const BoxReport report = unconfined.start(launch).wait();
  answer.writer.close();

  std::array<char, 1 << 16> text{};
  checked(read(answer.reader.get(), text.data(), text.size() - 1), "read");
  auto lines = split_at(text.data(), '\n');
  if (!report.clean() || lines.empty() || find_program(lines.front()).empty()) {
    throw kit::InputError(fmt::format("{} needs {}, which does not work (install the package {}): {}",
                                      language.name, tool, language.package,
                                      report.log.substr(0, report.log.find('\n'))));
  }
  return lines;
}

void add_matches(const std::string& pattern, std::vector<std::string>& paths) {
  glob_t matches{};
  glob(pattern.c_str(), GLOB_NOCHECK, nullptr, &matches);
  paths.insert(paths.end(), matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
  globfree(&matches);
}

Installation locate(const Language& language) {
  const std::string in_path = find_program(language.tool);
  if (in_path.empty()) {
    throw kit::InputError(
        fmt::format("{} needs {}, which is not installed{}", language.name, language.tool,
                    language.package.empty() ? "" : " (install the package " + language.package + ")"));
  }
  Installation found;
  found.readable = language.locate.empty() ? std::vector{in_path} : ask_tool_where_it_is(language, in_path);
  found.tool = found.readable.front();
  const fs::path real = fs::canonical(found.tool);
  found.root = real.parent_path().parent_path();
  found.readable.insert(found.readable.end(), {found.root + "/lib", found.root + "/lib64"});
  for (const std::string& pattern : expand(language.readable, {{"root", {found.root}}})) {
    add_matches(pattern, found.readable);
  }

  struct stat status {};
  checked(stat(real.c_str(), &status), real.native());
  found.identity = fmt::format("{} {} {} {} {}", found.tool, real.native(), status.st_size, status.st_mtime,
                               language.compile_seconds);
  for (const auto* words : {&language.compile, &language.flags, &language.retry_flags, &language.run,
                            &language.environment, &language.readable}) {
    found.identity += fmt::format("\n{}", fmt::join(*words, "\t"));
  }
  return found;
}

}  // namespace

const Installation& Installations::of(const Language& language) const {
  const std::lock_guard lock(mutex_);
  if (!found_.contains(language.name)) {
    try {
      found_.emplace(language.name, locate(language));
    } catch (const kit::InputError& error) {
      found_.emplace(language.name, error.what());
    }
  }
  const auto& found = found_.at(language.name);
  if (const auto* reason = std::get_if<std::string>(&found)) throw kit::InputError(*reason);
  return std::get<Installation>(found);
}

std::string find_program(const std::string& name) {
  const char* search = std::getenv("PATH");
  for (const std::string& folder : split_at(search != nullptr ? search : "/usr/bin:/bin", ':')) {
    const fs::path candidate = fs::path(folder) / name;  // an absolute name replaces the folder
    if (!candidate.is_absolute() || access(candidate.c_str(), X_OK) != 0 || fs::is_directory(candidate))
      continue;
    // ccache poses as the compiler, and needs its own store.
    if (fs::canonical(candidate).filename() != "ccache") return candidate;
  }
  return "";
}

std::string script_interpreter(std::string_view script) {
  if (!script.starts_with("#!")) return "";
  std::istringstream words(std::string(script.substr(2, script.find('\n') - 2)));
  std::string program;
  words >> program;
  if (program.ends_with("/env")) words >> program;
  return fs::path(program).filename();
}

std::vector<std::string> expand(const std::vector<std::string>& words, const Placeholders& values) {
  std::vector<std::string> expanded;
  for (std::string word : words) {
    const bool braced = word.starts_with('{') && word.ends_with('}');
    if (const auto whole = braced ? values.find(word.substr(1, word.size() - 2)) : values.end();
        whole != values.end()) {
      expanded.insert(expanded.end(), whole->second.begin(), whole->second.end());
      continue;
    }
    for (const auto& [name, value] : values) {
      if (value.size() == 1) boost::replace_all(word, "{" + name + "}", value.front());
    }
    expanded.push_back(std::move(word));
  }
  return expanded;
}

}  // namespace judge

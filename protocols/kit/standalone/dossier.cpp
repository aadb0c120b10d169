#include "protocols/kit/standalone/dossier.hpp"

#include <algorithm>
#include <fstream>
#include <optional>
#include <sstream>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace kit::standalone {
namespace {

constexpr std::string_view group_mark = "#group ";
constexpr std::string_view pass_mark = "#pass ";

std::optional<std::string> take_marked_line(std::string_view& text, std::string_view mark) {
  if (!text.starts_with(mark)) return std::nullopt;
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return std::string(line.substr(mark.size()));
}

}  // namespace

Dossier Dossier::parse(std::string_view text) {
  Dossier dossier;
  text = without_bom(text);
  dossier.group = take_marked_line(text, group_mark).value_or("");
  while (auto pass = take_marked_line(text, pass_mark)) dossier.passes.push_back(std::move(*pass));
  dossier.test = text;
  return dossier;
}

std::string Dossier::to_text() const {
  std::string text;
  if (!group.empty()) text.append(group_mark).append(group) += '\n';
  for (const std::string& pass : passes) text.append(pass_mark).append(pass) += '\n';
  return text + test;
}

std::unique_ptr<const Test> Dossier::load(const Problem& problem) const {
  auto loaded = problem.load(test);
  const std::vector<std::string> groups = loaded->groups();
  if (!group.empty() && std::count(groups.begin(), groups.end(), group) == 0) {
    throw InputError("the test does not belong in group " + quote(group));
  }
  return loaded;
}

std::string with_plain_spacing(std::string_view test) {
  std::string text;
  text.reserve(test.size() + 1);
  char gap = 0;
  for (const char c : without_bom(test)) {
    if (is_space(c)) {
      gap = c == '\n' || c == '\r' || gap == '\n' ? '\n' : ' ';
      continue;
    }
    if (gap != 0 && !text.empty()) text += gap;
    gap = 0;
    text += c;
  }
  return text + '\n';
}

std::string read_whole(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void write_whole(const std::string& path, std::string_view text, bool append) {
  std::ofstream file(path, std::ios::binary | (append ? std::ios::app : std::ios::trunc));
  if (!(file << text).flush()) throw std::runtime_error("cannot write " + path);
}

}  // namespace kit::standalone

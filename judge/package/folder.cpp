#include "judge/package/folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/crypto.hpp"
#include "judge/base/display.hpp"
#include "judge/package/unzip.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

bool is_hidden(const fs::path& name) {
  return name.native().starts_with('.') || name.native().starts_with('-') || name == "__MACOSX" ||
         name == "__pycache__";
}

}  // namespace

std::string as_unix_text(std::string text) {
  if (text.find('\0') != std::string::npos) return text;
  text.erase(0, text.size() - kit::without_bom(text).size());
  if (text.find("\r\n") == std::string::npos) return text;
  std::size_t size = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r' || text[i + 1] != '\n') text[size++] = text[i];
  }
  text.resize(size);
  return text;
}

fs::path real_place(const fs::path& path) {
  const fs::path whole = fs::absolute(path / "").parent_path();
  return fs::weakly_canonical(whole.parent_path()) / whole.filename();
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(path, folder).in2 == folder.end();
}

PackageFolder::PackageFolder(const fs::path& given) : given_(given), root_(fs::canonical(given)) {
  name_ = root_.filename();
  if (!fs::is_directory(root_)) {
    name_ = root_.stem();
    root_ = scratch() / name_;
    fs::create_directory(root_);
    unzip(given, root_);
    const std::vector<fs::path> top = list("");
    if (top.size() == 1 && fs::is_directory(fs::symlink_status(top[0]))) root_ = top[0];
  }
  for (const char* part : {"data", "tests", "submissions", "solutions"}) refuse_outward_links(part);
}

// The judge reads tests and sources unconfined, so a link could hand one of the user's files to a stranger.
// Contests share headers and styles by links, which do no harm in the parts that are not read.
void PackageFolder::refuse_outward_links(const fs::path& part) {
  std::error_code broken;
  // A path that is too long to spell out may still be reached through a link. It is left empty, and refused.
  if (!fs::exists(root_ / part, broken) && broken != std::errc::filename_too_long) return;
  const fs::path real = fs::canonical(root_ / part, broken);
  if (!lies_in(real, root_)) fail(part, "this link leads out of the package; put a copy in its place");
  if (!fs::is_directory(real) || !checked_folders_.insert(real).second) return;
  for (const auto& entry : fs::directory_iterator(real, fs::directory_options::skip_permission_denied)) {
    const bool hidden_folder = entry.path().filename().native().starts_with('.') && entry.is_directory();
    if (!hidden_folder && (entry.is_symlink() || entry.is_directory())) refuse_outward_links(entry);
  }
}

std::vector<fs::path> PackageFolder::list(const fs::path& folder) const {
  std::vector<fs::path> paths;
  if (!fs::is_directory(root_ / folder)) return paths;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(root_ / folder, error)) {
    if (!is_hidden(entry.path().filename())) paths.push_back(entry.path());
  }
  if (error) fail(folder, error.message());
  std::ranges::sort(paths);
  return paths;
}

fs::path PackageFolder::short_path(const fs::path& path) const {
  return lies_in(root_, scratch()) ? path : given_ / path.lexically_relative(root_);
}

std::string PackageFolder::shown(const fs::path& path) const {
  if (path.empty()) return printable(given_.native());
  const fs::path whole = root_ / path;
  return printable((lies_in(whole, root_) ? given_ / whole.lexically_relative(root_) : whole).native());
}

void PackageFolder::fail(const fs::path& path, std::string_view cause) const {
  throw kit::InputError(fmt::format("{}: {}", shown(path), cause));
}

std::string PackageFolder::with_constants(std::string_view text) const {
  constexpr std::size_t longest_name = 256;
  std::string filled;
  for (std::size_t start = 0; !constants_.empty() && (start = text.find("{{")) != std::string_view::npos;) {
    const std::string_view rest = text.substr(start + 2, longest_name);
    const std::size_t end = rest.find("}}");
    const auto constant =
        end == std::string_view::npos ? constants_.end() : constants_.find(rest.substr(0, end));
    const bool known = constant != constants_.end();
    filled.append(text.substr(0, start)).append(known ? constant->second : "{");
    text.remove_prefix(start + (known ? end + 4 : 1));
    if (filled.size() > 256 << 20) fail("problem.yaml", "the constants make a file larger than 256 MiB");
  }
  return filled.append(text);
}

std::string PackageFolder::text_of(const fs::path& file, std::size_t most_mib) {
  refuse_outward_links(file);
  return as_unix_text(read_file(root_ / file, most_mib));
}

Yaml PackageFolder::yaml(const fs::path& file) {
  if (!has(file)) return {};
  std::string text = with_constants(text_of(file, 4));
  std::ranges::replace(text, '\r', '\n');  // a line end to YAML, but not to yaml-cpp
  note((root_ / file).lexically_relative(root_).native());
  note(text);
  return Yaml::parse(text, shown(file));
}

std::vector<SourceFile> PackageFolder::sources(const fs::path& path) {
  const fs::path top = root_ / path;
  refuse_outward_links(top);
  const bool folder = fs::is_directory(top);
  std::vector<SourceFile> files;
  for (const fs::path& file : folder ? files_below(top) : std::vector{top}) {
    const fs::path name = folder ? file.lexically_relative(top) : file.filename();
    if (std::ranges::any_of(name, is_hidden)) continue;
    files.push_back({name, with_constants(text_of(file))});
    note(files.back().name);
    note(files.back().content);
  }
  return files;
}

void PackageFolder::note(std::string_view text) { fingerprint_ = digest({fingerprint_, text}); }

}  // namespace judge

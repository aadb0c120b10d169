#include "judge/base/files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "judge/base/crypto.hpp"
#include "judge/base/descriptor.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {

std::string read_file(const fs::path& path, std::size_t most_mib) {
  const auto refusal = [&](std::string_view cause) {
    return kit::InputError(fmt::format("{}: {}", path.string(), cause));
  };
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw refusal(std::generic_category().message(errno));

  // A pipe has no size, so the limit is also checked as the bytes arrive.
  std::string content;
  std::size_t size = 0;
  for (std::size_t known = status.st_size;; known = size) {
    if (known > most_mib << 20) throw refusal(fmt::format("larger than the limit of {} MiB", most_mib));
    if (size == content.size()) content.resize(known + size + 4096);
    const ssize_t count = read(file.get(), &content[size], content.size() - size);
    if (count < 0) throw refusal(std::generic_category().message(errno));
    if (count == 0) break;
    size += count;
  }
  content.resize(size);
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const std::string action = "cannot write " + path.string();
  const int file = checked(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), action);
  try {
    write_all(file, content, action);
  } catch (...) {
    close(file);
    throw;
  }
  checked(close(file), action);  // where NFS reports a full disk
}

void replace_file(const fs::path& path, std::string_view content) {
  const fs::path draft = path.parent_path() / (".draft-" + random_hex(8));
  try {
    write_file(draft, content);
    fs::rename(draft, path);
  } catch (const std::system_error& error) {
    unlink(draft.c_str());
    throw std::system_error(error.code(), "cannot write " + path.string());
  }
}

bool natural_less(const std::string& left, const std::string& right) {
  return strverscmp(left.c_str(), right.c_str()) < 0;
}

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  try {
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
      if (entry->path().filename().native().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file()) {
        files.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw kit::InputError(folder.string() + ": " + error.code().message());
  }
  std::ranges::sort(files,
                    [](auto& left, auto& right) { return natural_less(left.native(), right.native()); });
  return files;
}

fs::path user_folder(const char* variable, std::string_view fallback) {
  const char* base = std::getenv(variable);
  if (base != nullptr && base[0] == '/') return fs::path(base) / "judge";
  const char* home = std::getenv("HOME");
  return fs::path(home != nullptr && home[0] == '/' ? home : "/nonexistent") / fallback / "judge";
}

TempFolder::TempFolder(const fs::path& parent) {
  std::string name = fs::canonical(parent) / ".judge-XXXXXX";
  checked(mkdtemp(name.data()) == nullptr ? -1 : 0, "cannot make a folder in " + parent.string());
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace judge

#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

namespace fs = std::filesystem;

// Throws InputError if the file cannot be read or is larger than `most_mib`.
std::string read_file(const fs::path& path, std::size_t most_mib = 256);

// Both create missing folders and throw std::system_error.
void write_file(const fs::path& path, std::string_view content);
// A reader sees the old file or the new one, whenever the writer dies.
void replace_file(const fs::path& path, std::string_view content);

// Orders "2.in" before "10.in".
bool natural_less(const std::string& left, const std::string& right);

// The files below a folder, in natural order, leaving out what is hidden.
std::vector<fs::path> files_below(const fs::path& folder);

// The judge's folder under the XDG base directory that `variable` names, by default ~/`fallback`.
fs::path user_folder(const char* variable, std::string_view fallback);

// A fresh, private and hidden folder, removed with all that it holds.
class TempFolder {
 public:
  explicit TempFolder(const fs::path& parent = fs::temp_directory_path());
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace judge

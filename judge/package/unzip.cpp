#include "judge/package/unzip.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <clocale>
#include <memory>

#include "judge/base/descriptor.hpp"
#include "judge/base/interrupt.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

// In the "C" locale, libarchive cannot give a name that is not ASCII.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), previous_(uselocale(own_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(previous_);
    if (own_ != nullptr) freelocale(own_);
  }

 private:
  locale_t own_;
  locale_t previous_;
};

// Refuses an archive as soon as it proves to be past a limit or to name a place outside.
class ZipReader {
 public:
  ZipReader(fs::path zip, const UnzipLimits& limits) : zip_(std::move(zip)), limits_(limits) {
    archive_read_support_format_zip_seekable(archive_.get());
    check(archive_read_open_filename(archive_.get(), zip_.c_str(), buffer_.size()));
  }

  // Null at the end.
  archive_entry* next() {
    throw_if_interrupted();
    archive_entry* entry = nullptr;
    if (check(archive_read_next_header(archive_.get(), &entry)) == ARCHIVE_EOF) return nullptr;
    if (++entries_ > limits_.entries) fail(fmt::format("holds more than {} files", limits_.entries));
    count(declared_bytes_, archive_entry_size(entry));
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr) fail("holds a name that cannot be read");
    name_ = name;
    if (name_.is_absolute() || std::ranges::count(name_, fs::path("..")) > 0) {
      fail(kit::quote(name, 200) + " lies outside the archive's folder");
    }
    return entry;
  }

  const fs::path& name() const { return name_; }

  void copy_to(const fs::path& path) {
    const std::string action = "cannot unpack " + kit::quote(name_.native(), 200);
    const Descriptor file(checked(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), action));
    while (const auto size = check(archive_read_data(archive_.get(), buffer_.data(), buffer_.size()))) {
      if (size < 0) fail(kit::quote(name_.native(), 200) + " is damaged");
      count(written_bytes_, size);  // a declared size may lie
      write_all(file.get(), std::string_view(buffer_.data(), size), action);
    }
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw kit::InputError(fmt::format("{}: {}", zip_.string(), cause));
  }

 private:
  la_ssize_t check(la_ssize_t status) const {
    if (status >= ARCHIVE_WARN) return status;
    const char* cause = archive_error_string(archive_.get());
    fail(fmt::format("cannot be read as a zip file: {}", cause == nullptr ? "it is damaged" : cause));
  }

  void count(std::int64_t& total, std::int64_t bytes) const {
    if (bytes < 0 || bytes > (limits_.mib << 20) - total) {
      fail(fmt::format("unpacks to more than {} MiB; if that is right, unpack it and give the folder",
                       limits_.mib));
    }
    total += bytes;
  }

  fs::path zip_;
  UnzipLimits limits_;
  Utf8Locale locale_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
  std::vector<char> buffer_ = std::vector<char>(1 << 16);
  fs::path name_;
  long entries_ = 0;
  std::int64_t declared_bytes_ = 0;
  std::int64_t written_bytes_ = 0;
};

}  // namespace

void unzip(const fs::path& zip, const fs::path& folder, const UnzipLimits& limits) {
  // A first walk over the headers refuses most bad archives before a byte is written.
  for (ZipReader headers(zip, limits); headers.next() != nullptr;) {
  }
  ZipReader reader(zip, limits);
  try {
    // Links come last, when every folder exists, so that nothing is ever written through one.
    std::vector<std::pair<fs::path, fs::path>> links;
    long folders = 0;
    while (archive_entry* entry = reader.next()) {
      const fs::path path = folder / reader.name();
      if (fs::create_directories(path.parent_path())) folders += std::ranges::distance(reader.name());
      if (folders > limits.entries) reader.fail("holds too many folders");
      if (const char* target = archive_entry_symlink(entry)) {
        links.emplace_back(target, path);
      } else if (archive_entry_filetype(entry) == AE_IFREG) {
        reader.copy_to(path);
      }
    }
    for (const auto& [target, path] : links) fs::create_symlink(target, path);
  } catch (const std::system_error& error) {
    reader.fail(error.what());
  }
}

}  // namespace judge

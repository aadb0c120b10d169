#include "judge/package/export/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>

namespace judge::exporting {

void zip_folder(const fs::path& folder, const std::string& top, const fs::path& zip) {
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                       archive_write_free);
  const auto check = [&](long status) {
    if (status >= 0) return;
    const char* cause = archive_error_string(writer.get());
    throw std::runtime_error(std::string("cannot write the archive: ") +
                             (cause != nullptr ? cause : zip.c_str()));
  };
  check(archive_write_set_format_zip(writer.get()));
  check(archive_write_open_filename(writer.get(), zip.c_str()));
  fs::permissions(zip, fs::perms::owner_read | fs::perms::owner_write);
  for (const fs::path& file : files_below(folder)) {
    const std::string content = read_file(file);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), (top / file.lexically_relative(folder)).c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | static_cast<mode_t>(fs::status(file).permissions()));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    archive_entry_set_size(entry.get(), std::ssize(content));
    check(archive_write_header(writer.get(), entry.get()));
    check(archive_write_data(writer.get(), content.data(), content.size()));
  }
  check(archive_write_close(writer.get()));
}

}  // namespace judge::exporting

#pragma once

#include <dirent.h>
#include <sys/stat.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace judge {

// Reads /proc, as proc(5) describes it. A process that has gone reads as empty.
// It holds the folder open, so it still works after chroot().
class Procfs {
 public:
  Descriptor open_file(const std::string& path) const {
    return Descriptor(openat(root_.get(), path.c_str(), O_RDONLY | O_CLOEXEC));
  }

  std::string read(const std::string& path) const { return read(open_file(path)); }

  static std::string read(const Descriptor& file) {
    std::array<char, 4096> text;
    const ssize_t size = ::read(file.get(), text.data(), text.size());
    return {text.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
  }

  ino_t inode(const std::string& path) const {
    struct stat status {};
    return fstatat(root_.get(), path.c_str(), &status, 0) == 0 ? status.st_ino : 0;
  }

  // The fields of TASK/stat from the third, the state, on. The second may hold any character.
  std::string stat_fields(const std::string& task) const {
    const std::string text = read(task + "/stat");
    const auto name_end = text.rfind(") ");
    return name_end == std::string::npos ? "X" : text.substr(name_end + 2);
  }

  // Each as "PID/task/TID".
  std::vector<std::string> threads(const std::string& process) const {
    std::vector<std::string> found;
    const std::string folder = process + "/task/";
    DIR* listing = fdopendir(openat(root_.get(), folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (listing == nullptr) return found;
    while (const dirent* entry = readdir(listing)) {
      if (entry->d_name[0] != '.') found.push_back(folder + entry->d_name);
    }
    closedir(listing);
    return found;
  }

  // The pids below `process`, nearest first, up to about `most`.
  std::vector<std::string> descendants(const std::string& process, std::size_t most) const {
    std::vector<std::string> found = {process};
    for (std::size_t i = 0; i < found.size() && found.size() <= most; ++i) {
      for (const std::string& thread : threads(found[i])) {
        const std::string children = read(thread + "/children");
        for (std::size_t start = 0, end = 0; (end = children.find(' ', start)) != std::string::npos;
             start = end + 1) {
          found.push_back(children.substr(start, end - start));
        }
      }
    }
    found.erase(found.begin());
    return found;
  }

 private:
  Descriptor root_{checked(open("/proc", O_PATH | O_DIRECTORY | O_CLOEXEC), "/proc")};
};

}  // namespace judge

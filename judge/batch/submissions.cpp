#include "judge/batch/submissions.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "judge/base/interrupt.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

// Absolute and free of links, but for the last name, which stays as the user knows it.
fs::path anchored(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (error) throw kit::InputError(path.string() + ": " + error.message());
  const fs::path name = path.has_filename() ? path : path.parent_path();
  return fs::is_symlink(name) ? fs::canonical(fs::absolute(name).parent_path()) / name.filename() : real;
}

fs::path shared_start(const fs::path& left, const fs::path& right) {
  fs::path shared;
  const auto end = std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first;
  std::for_each(left.begin(), end, [&](const fs::path& part) { shared /= part; });
  return shared;
}

// Archives lose the mark of an executable, and Windows puts it on every file, so the content decides.
// Among a contestant's files, build.sh and main.o are no submissions.
bool is_executable(const fs::path& file, bool named) {
  std::string start(4, ' ');
  std::ifstream(file).read(start.data(), 4);
  const bool machine_code = start == "\177ELF";
  if (named || !file.has_extension()) return machine_code || start.starts_with("#!");
  return machine_code && access(file.c_str(), X_OK) == 0;
}

class Finder {
 public:
  Finder(const Search& search, const Languages& languages)
      : languages_(languages),
        chosen_(search.language.empty() ? nullptr : &languages.named(search.language)),
        results_folder_(fs::weakly_canonical(fs::absolute(search.results_folder))) {
    for (const fs::path& folder : search.whole_folders) whole_folders_.insert(anchored(folder));
    for (const fs::path& path : search.paths) roots_.insert(anchored(path));
    for (const fs::path& root : roots_) {
      const fs::path folder = is_container(root) ? root : root.parent_path();
      base_ = base_.empty() ? folder : shared_start(base_, folder);
    }
  }

  Found run() {
    for (const fs::path& root : roots_) visit(fs::directory_entry(root), true, {});
    std::ranges::sort(found_.submissions, natural_less, &Submission::name);
    std::ranges::sort(found_.skipped, natural_less, &Manifest::Skipped::path);
    return std::move(found_);
  }

 private:
  using Stems = std::set<fs::path>;

  bool is_container(const fs::path& path) const {
    return fs::is_directory(path) && !whole_folders_.contains(path);
  }
  std::string name_of(const fs::path& path) const { return path.lexically_relative(base_); }
  void skip(const fs::path& path, std::string reason) {
    found_.skipped.push_back({name_of(path), std::move(reason)});
  }
  void take(const fs::path& path, const Language* language = nullptr) {
    found_.submissions.push_back({name_of(path), path, language != nullptr ? language->name : ""});
  }

  // What the user `named` is trusted further than what the search came upon.
  void visit(const fs::directory_entry& entry, bool named, const Stems& sources_beside) {
    const fs::path& path = entry.path();
    if (!named && roots_.contains(path)) return;  // it has its own turn
    if (!named && path.filename().native().starts_with('.')) return skip(path, "hidden");
    if (!named && entry.is_symlink())
      return skip(path, "a symbolic link; name it in the command to judge it");
    if (entry.is_directory()) return whole_folders_.contains(path) ? take(path) : visit_folder(path);
    if (!entry.is_regular_file()) return skip(path, "not a regular file");

    const bool is_source = languages_.for_file(path) != nullptr;
    if (chosen_ != nullptr && chosen_->has_ending(path)) return take(path, chosen_);
    if (is_source) return take(path);
    if (is_executable(path, named)) {
      const bool by_product = !named && (path.filename() == "a.out" || sources_beside.contains(path.stem()));
      return by_product ? skip(path, "a compiler's output; name it in the command to judge it") : take(path);
    }
    if (named && chosen_ != nullptr) return take(path, chosen_);
    skip(path, "not a source file of a known language");
  }

  void visit_folder(const fs::path& folder) {
    throw_if_interrupted();
    std::error_code error;
    if (!roots_.contains(folder) && fs::equivalent(folder, results_folder_, error)) return;
    try {
      const std::vector<fs::directory_entry> entries(fs::directory_iterator(folder), {});
      if (entries.empty() && folder != base_) return skip(folder, "an empty folder");
      Stems sources;
      for (const fs::directory_entry& entry : entries) {
        if (languages_.for_file(entry.path()) != nullptr) sources.insert(entry.path().stem());
      }
      for (const fs::directory_entry& entry : entries) visit(entry, false, sources);
    } catch (const fs::filesystem_error& failure) {
      skip(folder, "cannot be read: " + failure.code().message());
    }
  }

  const Languages& languages_;
  const Language* chosen_;
  fs::path results_folder_;
  std::set<fs::path> whole_folders_;
  std::set<fs::path> roots_;
  fs::path base_;
  Found found_;
};

}  // namespace

Found find_submissions(const Search& search, const Languages& languages) {
  return Finder(search, languages).run();
}

}  // namespace judge

#include "judge/toolchain/cache.hpp"

#include <spdlog/spdlog.h>
#include <sys/stat.h>

#include <algorithm>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

constexpr off_t ledger_byte = 0;
off_t making_byte(const std::string& key) {
  return 2 * std::strtoll(key.substr(0, 15).c_str(), nullptr, 16) + 2;
}
off_t using_byte(const std::string& key) { return making_byte(key) + 1; }

// These locks belong to the descriptor, so they also keep threads apart. Empty if taken and not `wait`.
Descriptor lock_byte(const fs::path& root, off_t byte, short kind, bool wait) {
  const std::string path = root / "ledger";
  Descriptor ledger(checked(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), path));
  const struct flock range { .l_type = kind, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1 };
  const int result = fcntl(ledger.get(), wait ? F_OFD_SETLKW : F_OFD_SETLK, &range);
  if (result != 0 && (errno == EAGAIN || errno == EACCES)) return {};
  checked(result, "locking " + path);
  return ledger;
}

std::uintmax_t disk_bytes(const fs::path& folder) {
  constexpr std::uintmax_t block = 4096;
  std::uintmax_t bytes = block;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    bytes += block + (fs::is_regular_file(entry.symlink_status()) ? entry.file_size() : 0);
  }
  return bytes;
}

}  // namespace

Cache::Cache(fs::path folder, std::uintmax_t most_bytes)
    : most_bytes_(most_bytes), root_(std::move(folder)) {}

fs::path Cache::default_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }

std::uintmax_t Cache::default_size() {
  const char* given = std::getenv("JUDGE_CACHE_MIB");
  const auto mib = kit::parse_number<std::uint32_t>(given != nullptr ? given : "2048");
  if (!mib) throw kit::InputError("JUDGE_CACHE_MIB must be a whole number, not " + kit::quote(given));
  return std::uintmax_t{*mib} << 20;
}

const fs::path& Cache::root() const {
  std::call_once(opened_, [this] {
    std::error_code failure;
    // It holds other people's submissions.
    if (fs::create_directories(root_, failure)) fs::permissions(root_, fs::perms::owner_all);
    if (failure || access(root_.c_str(), W_OK) != 0) {
      spdlog::debug("cannot write {}; compiled programs will not be kept", root_.string());
      root_ = stand_in_.emplace().path();
    }
    root_ = fs::canonical(root_);
    for (const char* part : {"kept", "drafts"}) fs::create_directory(root_ / part);
  });
  return root_;
}

Cache::Entry Cache::find(const std::string& key) const {
  Held held{root() / "kept" / key, lock_byte(root(), using_byte(key), F_RDLCK, true)};
  if (utimensat(AT_FDCWD, held.folder.c_str(), nullptr, 0) != 0) return nullptr;
  return std::make_shared<Held>(std::move(held));
}

Cache::Entry Cache::obtain(const std::string& key, const Maker& make, bool wait) const {
  if (Entry entry = find(key)) return entry;
  remove_abandoned_drafts();
  const Descriptor making = lock_byte(root(), making_byte(key), F_WRLCK, wait);
  if (!making) return nullptr;
  if (Entry entry = find(key)) return entry;

  struct Draft {
    fs::path folder;
    ~Draft() {
      std::error_code ignored;
      fs::remove_all(folder, ignored);
    }
  } const draft{root() / "drafts" / key};
  fs::remove_all(draft.folder);
  fs::create_directory(draft.folder);
  if (!make(draft.folder)) return nullptr;

  auto entry =
      std::make_shared<Held>(Held{root() / "kept" / key, lock_byte(root(), using_byte(key), F_RDLCK, true)});
  fs::rename(draft.folder, entry->folder);
  record_growth(disk_bytes(entry->folder));
  return entry;
}

Cache::Entry Cache::obtain_in_place(const std::string& key, const Maker& make) const {
  const fs::path place = root() / "kept" / key;
  const Descriptor making = lock_byte(root(), making_byte(key), F_WRLCK, true);
  auto entry =
      std::make_shared<Held>(Held{place / "entry", lock_byte(root(), using_byte(key), F_RDLCK, true)});
  if (!fs::exists(place / "done")) {
    fs::remove_all(place);
    fs::create_directories(entry->folder);
    if (!make(entry->folder)) {
      fs::remove_all(place);
      return nullptr;
    }
    write_file(place / "done", "");
    record_growth(disk_bytes(place));
  }
  checked(utimensat(AT_FDCWD, place.c_str(), nullptr, 0), place.native());
  return entry;
}

// The running total spares a walk over the whole cache after each compile.
void Cache::record_growth(std::uintmax_t bytes) const {
  const Descriptor ledger = lock_byte(root(), ledger_byte, F_WRLCK, true);
  std::uintmax_t total = 0;
  checked(pread(ledger.get(), &total, sizeof total, 0), "reading the cache's ledger");
  total += bytes;
  if (total > most_bytes_) total = evict();
  checked(pwrite(ledger.get(), &total, sizeof total, 0), "writing the cache's ledger");
}

// Removes the least recently used until a quarter of the room is free. Returns the bytes left.
std::uintmax_t Cache::evict() const {
  std::vector<std::tuple<fs::file_time_type, std::string, std::uintmax_t>> entries;
  std::uintmax_t total = 0;
  for (const auto& entry : fs::directory_iterator(root() / "kept")) {
    total += std::get<2>(
        entries.emplace_back(entry.last_write_time(), entry.path().filename(), disk_bytes(entry)));
  }
  std::ranges::sort(entries);
  for (const auto& [used, key, bytes] : entries) {
    if (total <= most_bytes_ / 4 * 3) break;
    const Descriptor making = lock_byte(root(), making_byte(key), F_WRLCK, false);
    const Descriptor in_use = lock_byte(root(), using_byte(key), F_WRLCK, false);
    if (!making || !in_use) continue;
    // By way of drafts/, so that a kill cannot leave half an entry in kept/.
    const fs::path doomed = root() / "drafts" / key;
    fs::remove_all(doomed);
    fs::rename(root() / "kept" / key, doomed);
    fs::remove_all(doomed);
    total -= bytes;
  }
  return total;
}

void Cache::remove_abandoned_drafts() const {
  for (const auto& draft : fs::directory_iterator(root() / "drafts")) {
    if (const Descriptor making = lock_byte(root(), making_byte(draft.path().filename()), F_WRLCK, false)) {
      fs::remove_all(draft);
    }
  }
}

}  // namespace judge

// Folders kept under content keys, safe for any number of judges at once.
//
//   kept/KEY/     complete, and never changed; its time of change is its last use. If made in place,
//                 it is complete once it holds a file `done` beside the entry's folder
//   drafts/KEY/   being made, or left by a judge that was killed
//   ledger        the bytes kept. Byte-range locks on it, two a key, mark "being made" and "in use".
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "judge/base/descriptor.hpp"
#include "judge/base/files.hpp"

namespace judge {

class Cache {
 public:
  // The folder is not evicted while this lives.
  struct Held {
    fs::path folder;
    Descriptor lock;
  };
  using Entry = std::shared_ptr<Held>;
  // Fills an empty folder, and says whether to keep it.
  using Maker = std::function<bool(const fs::path&)>;

  // If `folder` cannot be written, a temporary one serves until the judge ends.
  explicit Cache(fs::path folder, std::uintmax_t most_bytes = default_size());
  static fs::path default_folder();
  static std::uintmax_t default_size();

  // Keys are digests. Null if there is no such entry.
  Entry find(const std::string& key) const;
  // Finds the entry or makes it. Null if `make` fails, or if another is at it and `wait` is false.
  Entry obtain(const std::string& key, const Maker& make, bool wait = true) const;
  // The same for what cannot be moved once it is made. Its keys are for this call only.
  Entry obtain_in_place(const std::string& key, const Maker& make) const;

 private:
  const fs::path& root() const;
  void record_growth(std::uintmax_t bytes) const;
  std::uintmax_t evict() const;
  void remove_abandoned_drafts() const;

  std::uintmax_t most_bytes_;
  mutable fs::path root_;
  mutable std::optional<TempFolder> stand_in_;
  mutable std::once_flag opened_;
};

}  // namespace judge

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Writes {"format": 1, "results": [...], "pending": [...], "skipped": [...]}, a result at a time.
// Nothing is written before the first result or close().
class JsonList {
 public:
  explicit JsonList(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

  // `object` comes from to_json().
  void add_result(std::string_view object);
  void add_pending(std::string_view submission);
  void add_skipped(std::string_view path, std::string_view reason);
  void close();

 private:
  std::function<void(std::string_view)> write_;
  bool opened_ = false;
  std::vector<std::string> pending_;
  std::vector<std::string> skipped_;
};

}  // namespace judge

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>

namespace judge {

// The page's data: texts, numbered from 0, each deflated into a line of base64. Equal texts share one.
class Parcels {
 public:
  struct Mark {
    std::size_t count;
    std::size_t size;
  };

  std::size_t add(std::string_view text);
  Mark mark() const { return {numbers_.size(), lines_.size()}; }
  // Drops the parcels added since.
  void return_to(Mark mark);

  const std::string& lines() const { return lines_; }
  // The size of all that was ever deflated.
  std::size_t unpacked_size() const { return unpacked_size_; }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::string lines_;
  std::size_t unpacked_size_ = 0;
};

std::string base64(std::string_view bytes);

}  // namespace judge

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "protocols/coprobber/map.hpp"
#include "protocols/kit/random.hpp"

namespace coprobber {

// One way to make connected maps.
struct Family {
  std::string_view name;
  // Of `size` corners, but a grid takes only as many of them as fill its rows.
  Map (*build)(int size, kit::Random&);
  int least_size;
  std::vector<int> standard_sizes;
  bool keeps_labels = false;

  // A built map with its labels shuffled, so that they do not give its structure away.
  Map draw(int size, kit::Random& random) const;
};

std::span<const Family> families();

}  // namespace coprobber

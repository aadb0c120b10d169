#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/coprobber/families.hpp"
#include "protocols/kit/settings.hpp"

namespace coprobber {

// The maps that the settings ask for. A name such as 030-near-win-01 gives the size, the family and the
// copy, so small tests sort first and no setting changes what a name stands for.
class Generator {
 public:
  // Throws InputError.
  explicit Generator(kit::Settings& settings);

  std::vector<std::string> test_names() const;
  Map draw(std::string_view name, kit::Random& random) const;
  // For a round of `judge stress`.
  Map draw_small(long round, kit::Random& random) const;

 private:
  struct Recipe {
    const Family* family;
    int size;
  };

  int size_;  // 0 for the standard sizes
  std::vector<const Family*> families_;
  std::map<std::string, Recipe, std::less<>> recipes_;
};

}  // namespace coprobber

#pragma once

#include "judge/package/package.hpp"

namespace judge {

struct DataRules {
  bool legacy = true;
  bool custom_score = false;
  std::vector<std::string> validator_flags;
};

// Reads data/ into the package's tests and groups.
void read_kattis_data(Package& package, const DataRules& rules);

}  // namespace judge

#pragma once

#include <memory>

#include "judge/package/package.hpp"

namespace judge {

// The format's rule for a package that states no time limit: a multiple of the slowest run of its own
// submissions. The answer is cached, so that it stays the same until the package changes. Throws InputError.
double derive_time_limit(const std::shared_ptr<const Package>& package, int jobs);

}  // namespace judge

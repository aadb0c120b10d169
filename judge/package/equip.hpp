#pragma once

#include "judge/package/package.hpp"

namespace judge {

// Reads include/, and finds the package's own submissions.
void read_included_files(Package& package);

// Gives a submission what the package adds to it. One that the package does not allow becomes CE.
void equip_submission(const Package& package, Source& source);

}  // namespace judge

#pragma once

#include "judge/package/package.hpp"

namespace judge {

// Reads include/, and finds the package's own submissions.
void read_included_files(Package& package);

// Gives a submission what the package adds to it. Throws InputError if the package does not allow it.
void equip_submission(const Package& package, Source& source);

}  // namespace judge

#pragma once

#include <vector>

#include "judge/package/package.hpp"
#include "judge/report/findings.hpp"

namespace judge {

// One finding for each test. Throws InputError if the package has no input validator that can be run.
std::vector<Finding> run_input_validators(Package& package, int jobs);

}  // namespace judge

#pragma once

#include <memory>

#include "protocols/kit/problem.hpp"
#include "protocols/kit/settings.hpp"

namespace coprobber {

std::unique_ptr<kit::Problem> make_problem(kit::Settings& settings);

}  // namespace coprobber

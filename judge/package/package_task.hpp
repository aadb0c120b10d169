#pragma once

#include <memory>

#include "judge/match/task.hpp"
#include "judge/package/package.hpp"

namespace judge {

std::unique_ptr<Task> make_package_task(std::shared_ptr<const Package> package, kit::Limits limits);

}  // namespace judge

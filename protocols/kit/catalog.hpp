#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "protocols/kit/files.hpp"
#include "protocols/kit/problem.hpp"
#include "protocols/kit/settings.hpp"

namespace kit {

struct CatalogEntry {
  std::string_view name;
  std::unique_ptr<Problem> (*make)(Settings&);
  Files files;  // protocols/NAME/, solutions/NAME/ and testdata/NAME/, named from the project's root
};

// The built-in problems. CMake writes the definition from the judge_problem() lines.
std::span<const CatalogEntry> catalog();

}  // namespace kit

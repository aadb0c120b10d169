#pragma once

#include <string>
#include <string_view>

#include "protocols/kit/files.hpp"

namespace judge {

// The page around its parcels. It takes the scripts and styles among `view_files`.
std::string assemble_page(kit::Files view_files, std::string_view parcels);

}  // namespace judge

#pragma once

#include "judge/toolchain/source.hpp"

namespace judge {

// Whether reading <bits/stdc++.h> before the source cannot change its meaning: it includes that
// header itself, after nothing but comments, other standard headers and a built-in problem's own.
bool starts_with_standard_library(const Source& source);

}  // namespace judge

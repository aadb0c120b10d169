// A built-in problem as a package for other contest systems. docs/export.md is the promise.
//
// A Draft gathers what both formats need, and a format's writer lays that out in a hidden folder, which is
// moved into place only when it is complete. The jury's programs are the problem's own sources, joined to
// protocols/kit/standalone/. Nothing is compiled or run here.
#pragma once

#include <string>

#include "judge/batch/workers.hpp"
#include "judge/match/builtin.hpp"

namespace judge::exporting {

enum class Format { kattis, testlib };

struct Request {
  Format format = Format::kattis;
  fs::path out;      // a folder, or a file that ends in .zip or .kpp
  TaskOptions task;  // with tests or a seed
  bool overwrite = false;
};

struct Summary {
  long tests = 0;
  long solutions = 0;
  std::string manifest;  // where in the package the seed is; empty without one
};

// Throws InputError if something is in the way, or if the formats cannot express the problem.
Summary export_problem(const BuiltinProblem& problem, const Request& request, const Workers& workers);

}  // namespace judge::exporting

// The jury's programs for other contest systems. `judge export` joins one of these to a problem's rules
// and to a main that names them both, in one source file that needs only the standard library.
//
// Each pass is a new process there, so a referee cannot stay alive between passes. A Dossier keeps what the
// contestant has printed, and the next process brings a fresh referee back by replaying that to it.
#pragma once

#include "protocols/kit/problem.hpp"

namespace kit::standalone {

// Each takes the arguments of main and returns the exit status.
int kattis_interactor(const Problem& problem, int argc, char** argv);
int kattis_validator(const Problem& problem, int argc, char** argv);
int testlib_interactor(const Problem& problem, int argc, char** argv);
int testlib_validator(const Problem& problem, int argc, char** argv);
// Only reports what the interactor found, so it needs no rules.
int testlib_checker(int argc, char** argv);

}  // namespace kit::standalone

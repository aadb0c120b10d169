// A system's own testlib.h knows its exit codes and report files, so it is used wherever it is found.
// Without it, the programs keep to testlib's default exit codes and messages.
#pragma once

#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>

#include "protocols/kit/standalone/dossier.hpp"
#include "protocols/kit/text.hpp"

#if __has_include("testlib.h")
#include "testlib.h"

namespace kit::standalone::testlib {

inline std::string rest_of(InStream& stream) {
  std::string text;
  while (!stream.eof()) text += stream.readChar();
  stream.readEof();
  return text;
}

inline void begin_interactor(int argc, char** argv) { registerInteraction(argc, argv); }

// Returns the test.
inline std::string begin_validator(int argc, char** argv) {
  registerValidation(argc, argv);
  return rest_of(inf);
}

// Returns the interactor's output.
inline std::string begin_checker(int argc, char** argv) {
  registerTestlibCmd(argc, argv);
  return rest_of(ouf);
}

[[noreturn]] inline void accept(const std::string& message) { quit(_ok, message); }
[[noreturn]] inline void reject(const std::string& message) { quit(_wa, message); }
[[noreturn]] inline void fail(const std::string& message) { quit(_fail, message); }
[[noreturn]] inline void award(double points, const std::string& message) { quitp(points, message); }

}  // namespace kit::standalone::testlib

#else

namespace kit::standalone::testlib {

[[noreturn]] inline void leave(int status, const std::string& line) {
  std::cerr << line << '\n';
  std::exit(status);
}

[[noreturn]] inline void accept(const std::string& message) { leave(0, "ok " + message); }
[[noreturn]] inline void reject(const std::string& message) { leave(1, "wrong answer " + message); }
[[noreturn]] inline void fail(const std::string& message) { leave(3, "FAIL " + message); }
[[noreturn]] inline void award(double points, const std::string& message) {
  leave(7, "points " + decimal(points, 10) + " " + message);
}

inline void begin_interactor(int argc, char** /*argv*/) {
  if (argc < 3) fail("usage: interactor INPUT TOUT [ANSWER]");
}

inline std::string begin_validator(int /*argc*/, char** /*argv*/) {
  std::ios::sync_with_stdio(false);
  return {std::istreambuf_iterator<char>(std::cin), {}};
}

inline std::string begin_checker(int argc, char** argv) {
  if (argc < 4) fail("usage: checker INPUT OUTPUT ANSWER");
  return read_whole(argv[2]);
}

}  // namespace kit::standalone::testlib

#endif

// Reads neither INPUT nor ANSWER, so it does not matter which run's input a system hands it.
#include <sstream>

#include "protocols/kit/standalone/programs.hpp"
#include "protocols/kit/standalone/testlib_calls.hpp"

namespace kit::standalone {

int testlib_checker(int argc, char** argv) try {
  std::istringstream output(testlib::begin_checker(argc, argv));
  std::string word;
  double points = 0;
  if (!(output >> word >> points) || word != "result") {
    testlib::fail("this is not the interactor's output after the last run; problem.yaml lists the runs");
  }
  std::string message;
  std::getline(output >> std::ws, message);
  testlib::award(points, message);
} catch (const std::exception& failure) {
  testlib::fail(failure.what());
}

}  // namespace kit::standalone

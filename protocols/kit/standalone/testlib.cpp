// Every run is interactive. An earlier run's TOUT is the dossier, which becomes the next run's INPUT.
// The last run's TOUT is "result POINTS MESSAGE", for the checker to report.
#include "protocols/kit/standalone/programs.hpp"
#include "protocols/kit/standalone/ruling.hpp"
#include "protocols/kit/standalone/testlib_calls.hpp"

namespace kit::standalone {

int testlib_interactor(const Problem& problem, int argc, char** argv) try {
  testlib::begin_interactor(argc, argv);
  Dossier dossier = Dossier::parse(read_whole(argv[1]));
  const Ruling ruling = play_next_pass(problem, dossier);
  if (ruling.kind == Ruling::Kind::reject) testlib::reject(ruling.message);
  // All tests have one scale, so a test in a group earns a share of the group's points.
  const double points = dossier.group.empty() ? ruling.points : ruling.points / ruling.max_points;
  write_whole(argv[2], ruling.kind == Ruling::Kind::next_pass
                           ? dossier.to_text()
                           : "result " + decimal(points, 17) + " " + ruling.message + "\n");
  testlib::accept(ruling.message);
} catch (const std::exception& failure) {
  testlib::fail(failure.what());
}

int testlib_validator(const Problem& problem, int argc, char** argv) try {
  const Dossier dossier = Dossier::parse(testlib::begin_validator(argc, argv));
  if (!dossier.passes.empty()) testlib::fail("this is the record of a run, not a test");
  dossier.load(problem);
  return 0;
} catch (const std::exception& failure) {
  testlib::fail(failure.what());
}

}  // namespace kit::standalone

#include <iostream>
#include <iterator>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/standalone/programs.hpp"
#include "protocols/kit/standalone/ruling.hpp"
#include "protocols/kit/text.hpp"

namespace kit::standalone {
namespace {

constexpr int kattis_yes = 42;
constexpr int kattis_no = 43;
// All that nextpass.in holds. A system may show that file to the team, so the dossier goes beside it.
constexpr std::string_view later_pass = "later pass\n";

}  // namespace

int kattis_interactor(const Problem& problem, int argc, char** argv) try {
  if (argc < 4) throw std::runtime_error("usage: run INPUT ANSWER FEEDBACK_DIR [GROUP]");
  const std::string feedback = std::string(argv[3]) + "/";
  Dossier dossier{argc > 4 ? argv[4] : "", {}, read_whole(argv[1])};
  if (dossier.test == later_pass) dossier = Dossier::parse(read_whole(feedback + "dossier"));

  const Ruling ruling = play_next_pass(problem, dossier);
  if (ruling.kind == Ruling::Kind::next_pass) {
    write_whole(feedback + "dossier", dossier.to_text());
    write_whole(feedback + "nextpass.in", later_pass);
    return kattis_yes;
  }
  write_whole(feedback + "judgemessage.txt", ruling.message + "\n", true);
  if (ruling.kind == Ruling::Kind::reject) return kattis_no;
  write_whole(feedback + "score.txt", decimal(ruling.points, 17) + "\n");
  return kattis_yes;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}

int kattis_validator(const Problem& problem, int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  const Dossier dossier{argc > 1 ? argv[1] : "", {}, {std::istreambuf_iterator<char>(std::cin), {}}};
  const auto test = dossier.load(problem);
  if (dossier.test != with_plain_spacing(dossier.test)) {
    throw InputError("tokens must be one space apart, with no blank line and a line feed after each line");
  }
  for (const std::string& flaw : test->flaws()) std::cout << "note: " << flaw << '\n';
  return kattis_yes;
} catch (const InputError& fault) {
  std::cerr << fault.what() << '\n';
  return kattis_no;
}

}  // namespace kit::standalone

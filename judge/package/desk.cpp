#include "judge/package/desk.hpp"

#include "judge/match/decide.hpp"
#include "judge/package/sealed_copy.hpp"

namespace judge {
namespace {

Confinement widened(Confinement confinement, Role role, const fs::path& desk,
                    const std::vector<std::string>& readable, const std::vector<std::string>& writable) {
  confinement.role = role;
  confinement.readable.insert(confinement.readable.end(), readable.begin(), readable.end());
  confinement.writable = writable;
  confinement.writable.push_back(desk);
  return confinement;
}

}  // namespace

Desk::Desk(const JuryProgram& program, Role role, const std::vector<std::string>& readable,
           const std::vector<std::string>& writable)
    : launch_(program.launch()),
      sandbox_(widened(program.confinement(), role, folder_.path(), readable, writable)) {
  // It finds its own files here too, and cannot change them.
  for (const fs::path& own : fs::directory_iterator(launch_.directory)) {
    fs::create_symlink(own, folder_.path() / own.filename());
  }
  launch_.directory = folder_.path();
  launch_.environment.push_back("TMPDIR=" + launch_.directory);
}

Launch Desk::launch(const std::vector<std::string>& arguments) const {
  Launch launch = launch_;
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  return launch;
}

BoxReport Desk::run(const std::vector<std::string>& arguments, std::string_view input) {
  const Descriptor input_file = sealed_copy(input);
  Launch alone = launch(arguments);
  alone.input = input_file.get();
  alone.wall_seconds = wall_limit({alone.cpu_seconds});
  return start(alone).wait();
}

}  // namespace judge

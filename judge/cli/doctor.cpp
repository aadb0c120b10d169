#include <fmt/format.h>

#include "judge/base/display.hpp"
#include "judge/batch/cpu_claim.hpp"
#include "judge/cli/command.hpp"
#include "judge/report/terminal.hpp"
#include "judge/toolchain/toolchain.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

void print_check(std::string_view name, bool works, std::string_view detail) {
  print(fmt::format("  {:<8} {:<13} {}\n", works ? "ok" : "missing", printable(name), printable(detail)));
}

void print_layer(std::string_view name, const std::string& fault, std::string_view job,
                 std::string_view remedy) {
  print_check(name, fault.empty(), fault.empty() ? job : fault);
  if (!fault.empty()) print(fmt::format("{:25}It {}. {}\n", "", job, remedy));
}

bool check_sandbox() {
  const Layers& layers = available_layers();
  print("Sandbox\n");
  print_layer("seccomp", layers.seccomp_fault, "blocks sockets, processes, signals and IPC",
              "It needs Linux 5.13 or later.");
  print_layer(
      "Landlock", layers.landlock_fault, "keeps programs from reading and writing files",
      "Add landlock to the kernel's lsm= boot parameter; in a container, allow the landlock_* calls.");
  print_layer("private root", layers.private_root_fault, "hides the names, sizes and times of files",
              "Allow user namespaces; on Ubuntu: sysctl kernel.apparmor_restrict_unprivileged_userns=0");
  try {
    require_confinement();
    return true;
  } catch (const kit::InputError&) {
    print("  Programs cannot be confined here, so only --no-sandbox will run them.\n");
    return false;
  }
}

// Compiles and runs the language's sample as a submission would be. Returns what went wrong.
std::string try_language(const Toolchain& toolchain, const Language& language) try {
  const Source sample{&language, {{"Main" + language.endings.front(), language.sample}}};
  toolchain.key(sample);  // finds the tool
  if (language.sample.empty()) return "";
  const Build build = toolchain.build(sample);
  if (!build.program) return "cannot compile: " + build.log.substr(0, build.log.find('\n'));
  Launch launch = build.program->launch(10, 256);
  launch.wall_seconds = 60;
  const BoxReport report = build.program->start(launch).wait();
  return report.clean()
             ? ""
             : "a program " + describe(report) + ": " + report.log.substr(0, report.log.find('\n'));
} catch (const std::exception& failure) {
  return failure.what();
}

ExitStatus examine_machine(const Arguments& /*arguments*/) {
  const bool confines = check_sandbox();
  const Toolchain toolchain(confines);
  print("\nLanguages\n");
  for (const Language& language : toolchain.languages().all()) {
    const std::string fault = try_language(toolchain, language);
    print_check(
        language.name, fault.empty(),
        fault.empty() ? fmt::format("{:<8} {}", language.tool, fmt::join(language.endings, " ")) : fault);
  }
  print(fmt::format("\nCPUs           {}\nCompile cache  {}\nYour languages {}\n", available_cpus(),
                    printable(Cache::default_folder().native()),
                    printable(Languages::default_user_file().native())));
  return confines ? exit_yes : exit_no;
}

}  // namespace

Command doctor_command() {
  return {"doctor",       "Show which sandbox layers and languages work here", "", 0, 0, {}, {"doctor"},
          examine_machine};
}

}  // namespace judge

#include "judge/toolchain/scripted.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/crypto.hpp"
#include "judge/base/version.hpp"
#include "judge/toolchain/workshop.hpp"

namespace judge {
namespace {

std::string script_key(const std::vector<SourceFile>& files, bool confined) {
  std::string setting = fmt::format("scripts {} {}", version(), confined);
  // The tools that the format promises to a script.
  for (const char* tool : {"/usr/bin/cc", "/usr/bin/c++", "/usr/bin/python3"}) {
    std::error_code missing;
    setting += fmt::format(" {}", fs::last_write_time(tool, missing).time_since_epoch().count());
  }
  std::vector<std::string_view> parts = {setting};
  for (const SourceFile& file : files) parts.insert(parts.end(), {file.name, file.content});
  return digest(parts);
}

// Through the shell, which also runs a script that has no #! line.
Launch script_launch(const fs::path& script) {
  return {.command = {"/bin/sh", "-c", R"(exec "$0" "$@")", script},
          .directory = script.parent_path(),
          .environment = {"PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C.UTF-8"}};
}

// Returns the fault, if any.
std::string run_build_script(const fs::path& home, double cpu_seconds, bool confined) {
  Sandbox sandbox({.role = Role::tool, .writable = {home}, .enabled = confined});
  Launch launch = script_launch(home / "build");
  launch.environment.push_back("TMPDIR=" + home.string());
  limit_as_compiler(launch, cpu_seconds, default_compile_mib);
  launch.wall_seconds = 3 * cpu_seconds;  // unlike a compiler, it may hang asleep
  const BoxReport report = sandbox.start(launch).wait();
  if (!report.clean()) return fmt::format("has a build script that {}:\n{}", describe(report), report.log);
  return fs::exists(home / "run") ? "" : "has no file named run after its build";
}

}  // namespace

bool has_scripts(const std::vector<SourceFile>& files) {
  return std::ranges::any_of(files,
                             [](const SourceFile& it) { return it.name == "build" || it.name == "run"; });
}

Build build_by_script(const Toolchain& toolchain, const std::vector<SourceFile>& files, double cpu_seconds) {
  const bool confined = toolchain.confined();
  Build build;
  // In place, as a script may write its folder's path into what it makes.
  Cache::Entry entry =
      toolchain.cache().obtain_in_place(script_key(files, confined), [&](const fs::path& home) {
        const auto mark_all = [&] {
          for (const auto& file : fs::recursive_directory_iterator(home)) mark_executable(file);
        };
        for (const SourceFile& file : files) write_file(home / file.name, file.content);
        mark_all();
        if (fs::exists(home / "build")) build.log = run_build_script(home, cpu_seconds, confined);
        mark_all();
        return build.log.empty();
      });
  if (!entry) return build;
  const fs::path home = entry->folder;
  return {std::make_shared<Program>(script_launch(home / "run"),
                                    Confinement{.readable = {home}, .enabled = confined}, std::move(entry))};
}

}  // namespace judge

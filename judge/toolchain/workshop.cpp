#include "judge/toolchain/workshop.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/predicate.hpp>

#include "judge/base/display.hpp"

namespace judge {
namespace {

Confinement tool_confinement(const Installation& installation, const fs::path& folder,
                             std::vector<std::string> readable, bool confined) {
  readable.insert(readable.end(), installation.readable.begin(), installation.readable.end());
  for (const char* part : {"/bin", "/libexec", "/include"}) readable.push_back(installation.root + part);
  return {Role::tool, std::move(readable), {folder}, confined, installation.tool};
}

// A source can print the same words with #error, so the disk is asked too.
void throw_if_disk_full(const std::string& log, const fs::path& folder) {
  if (!boost::icontains(log, "no space left on device") && !boost::icontains(log, "quota exceeded")) return;
  write_file(folder / "room", std::string(64 << 20, '\0'));
}

}  // namespace

void limit_as_compiler(Launch& launch, double cpu_seconds, long memory_mib) {
  launch.cpu_seconds = cpu_seconds;
  launch.memory_kib = memory_mib << 10;
  // Far above the CPU limit, so that a loaded machine does not cause a compile error.
  launch.wall_seconds = 30 * cpu_seconds;
}

void mark_executable(const fs::path& file) {
  const fs::file_status status = fs::symlink_status(file);
  if (fs::is_regular_file(status) || fs::is_directory(status)) fs::permissions(file, fs::perms::owner_all);
}

std::vector<std::string> language_environment(const Language& language, const Installation& installation) {
  return expand(language.environment, {{"root", {installation.root}}});
}

Workshop::Workshop(const Language& language, const Installation& installation, const fs::path& folder,
                   const std::vector<std::string>& also_readable, bool confined)
    : language_(language),
      installation_(installation),
      folder_(folder),
      scratch_(folder / ".scratch"),
      sandbox_(tool_confinement(installation, folder, also_readable, confined)) {
  fs::create_directory(scratch_);
}

Workshop::~Workshop() {
  std::error_code ignored;
  fs::remove_all(scratch_, ignored);
}

BoxReport Workshop::compile(const std::vector<std::string>& sources, const std::vector<std::string>& extra) {
  std::vector<std::string> command = expand(language_.compile, {{"tool", {installation_.tool}},
                                                                {"root", {installation_.root}},
                                                                {"flags", language_.flags},
                                                                {"sources", sources},
                                                                {"entry", {sources.front()}}});
  command.insert(command.end(), extra.begin(), extra.end());
  return run(std::move(command));
}

BoxReport Workshop::run(std::vector<std::string> command) {
  spdlog::debug("running {}", fmt::join(command, " "));
  Launch launch{.command = std::move(command),
                .directory = folder_,
                .environment = expand(language_environment(language_, installation_),
                                      {{"memory_mib", {std::to_string(language_.compile_mib)}}})};
  limit_as_compiler(launch, language_.compile_seconds, language_.compile_mib);
  launch.environment.insert(launch.environment.end(),
                            {"PATH=" + installation_.root + "/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                             "HOME=" + scratch_.string(), "TMPDIR=" + scratch_.string()});
  BoxReport report = sandbox_.start(launch).wait();
  if (!report.clean()) throw_if_disk_full(report.log, scratch_);
  boost::erase_all(report.log, folder_.string() + "/");
  if (report.stopped_at != Ending::Limit::none || report.signal != 0) {
    report.log += fmt::format("the compiler {} (its limits are {} s and {} MiB)\n", describe(report),
                              language_.compile_seconds, language_.compile_mib);
  }
  if (!report.log.empty()) spdlog::debug("{}", printable_lines(report.log));
  return report;
}

}  // namespace judge

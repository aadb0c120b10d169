#include "judge/toolchain/toolchain.hpp"

#include <spdlog/spdlog.h>

#include <boost/algorithm/string/replace.hpp>

#include "judge/base/crypto.hpp"
#include "judge/base/version.hpp"
#include "judge/toolchain/java.hpp"
#include "judge/toolchain/precompiled.hpp"
#include "judge/toolchain/workshop.hpp"

namespace judge {
namespace {

// No file's name may pass for an option or, with "@", for a file of options.
std::string as_operand(const std::string& name) {
  return std::isalnum(static_cast<unsigned char>(name.front())) != 0 ? name : "./" + name;
}

std::vector<std::string> files_to_compile(const Source& source) {
  std::vector<std::string> names;
  for (const SourceFile& file : source.files) {
    if (names.empty() || source.language->has_ending(file.name)) names.push_back(as_operand(file.name));
  }
  return names;
}

void require_clean(const BoxReport& report, const std::string& what) {
  if (!report.clean()) throw std::runtime_error("cannot compile " + what + ":\n" + report.log);
}

}  // namespace

Toolchain::Toolchain(bool confined, const fs::path& cache_folder)
    : confined_(confined), cache_(cache_folder) {}

void Toolchain::require_compiler(const Source& source) const {
  if (source.language != nullptr) installations_.of(*source.language);
}

std::string Toolchain::key(const Source& source) const {
  const std::string judge_version = version();
  // What an unconfined compiler made may hold a private file.
  std::vector<std::string_view> parts = {judge_version, confined_ ? "confined" : "unconfined"};
  parts.push_back(source.language != nullptr ? std::string_view(installations_.of(*source.language).identity)
                                             : "");
  parts.push_back(source.stub ? std::string_view(source.stub->content) : "");
  parts.push_back(source.objection);
  for (const SourceFile& file : source.files) parts.insert(parts.end(), {file.name, file.content});
  return digest(parts);
}

Build Toolchain::build(const Source& source) const {
  if (!source.objection.empty()) return {.log = source.objection};
  Build build;
  // A compile error is not kept: it may have come from the machine's state.
  Cache::Entry entry = cache_.obtain(key(source), [&](const fs::path& folder) {
    for (const SourceFile& file : source.files) write_file(folder / file.name, file.content);
    if (source.language != nullptr && !source.language->compile.empty() &&
        !compile(source, folder, build.log)) {
      return false;
    }
    mark_executable(folder / "program");
    return true;
  });
  if (!source.shown_name.empty()) boost::replace_all(build.log, source.files.front().name, source.shown_name);
  if (entry) build.program = make_program(source, std::move(entry));
  return build;
}

bool Toolchain::compile(const Source& source, const fs::path& folder, std::string& log) const {
  const Language& language = *source.language;
  const Cache::Entry stub = source.stub ? obtain_stub(source) : nullptr;
  const Cache::Entry header =
      language.precompile && starts_with_standard_library(source) ? obtain_header(language) : nullptr;
  std::vector<std::string> readable;
  for (const Cache::Entry& part : {stub, header}) {
    if (part) readable.push_back(part->folder);
  }
  Workshop workshop(language, installations_.of(language), folder, readable, confined_);
  const auto attempt = [&](std::vector<std::string> extra) {
    if (stub) extra.insert(extra.end(), {"-x", "none", stub->folder / "stub.a"});
    return workshop.compile(files_to_compile(source), extra);
  };

  BoxReport report = header ? attempt({"-include", header->folder / "standard.h"}) : attempt({});
  if (stub) boost::replace_all(report.log, stub->folder.string() + "/", "");
  log = report.log;
  for (const std::string& flag : language.retry_flags) {
    if (report.exit_code == 0) break;  // it compiled, or met a limit
    report = attempt({flag});
    if (report.clean()) log = report.log;
  }
  return report.clean();
}

// As an archive, the stub is linked in only if it supplies a missing main.
Cache::Entry Toolchain::obtain_stub(const Source& source) const {
  const Installation& installation = installations_.of(*source.language);
  Source stub = source;
  stub.files.front() = *source.stub;
  return cache_.obtain(key(stub), [&](const fs::path& folder) {
    for (const SourceFile& file : stub.files) write_file(folder / file.name, file.content);
    Workshop workshop(*source.language, installation, folder, {}, confined_);
    require_clean(workshop.compile({source.stub->name}, {"-c"}), "the problem's stub");
    require_clean(workshop.run({"/usr/bin/ar", "rc", "stub.a", "program"}), "the problem's stub");
    return true;
  });
}

// Making the header takes three plain compiles' time, so it waits until a second source could use it.
// Meanwhile other threads and judges compile without it.
Cache::Entry Toolchain::obtain_header(const Language& language) const {
  const Installation& installation = installations_.of(language);
  bool first_wish = false;
  cache_.obtain(digest({"wish for a header", installation.identity}),
                [&](const fs::path&) { return first_wish = true; });
  if (first_wish && !many_builds_) return nullptr;

  const auto precompile = [&](const fs::path& folder) {
    spdlog::info("precompiling <bits/stdc++.h>, once, to speed up later compiles");
    write_file(folder / "standard.h", "#include <bits/stdc++.h>\n");
    Language patient = language;
    patient.compile_seconds = 120;
    Workshop workshop(patient, installation, folder, {}, confined_);
    if (!workshop.compile({"-x", "c++-header", "standard.h"}, {"-c"}).clean()) return false;
    fs::rename(folder / "program", folder / "standard.h.gch");
    return true;
  };
  return cache_.obtain(digest({"header", installation.identity}), precompile, false);
}

std::shared_ptr<const Program> Toolchain::make_program(const Source& source, Cache::Entry entry) const {
  const fs::path folder = entry->folder;
  Launch launch{.command = {folder / "program"}, .directory = folder};
  Confinement confinement{.enabled = confined_};
  if (const Language* language = source.language) {
    const Installation& installation = installations_.of(*language);
    const std::string& entry_file = source.files.front().name;
    Placeholders values = {{"tool", {installation.tool}},
                           {"root", {installation.root}},
                           {"folder", {folder}},
                           {"entry", {as_operand(entry_file)}}};
    if (language->family == "java") values["class"] = {java_main_class(folder, fs::path(entry_file).stem())};
    launch.command = expand(language->run, values);
    launch.environment = language_environment(*language, installation);
    confinement.readable = installation.readable;
  } else if (const std::string name = script_interpreter(source.files.front().content); !name.empty()) {
    const std::string interpreter = find_program(name);
    launch.command.insert(launch.command.begin(), interpreter);
    confinement.readable = {interpreter};
  }
  confinement.readable.push_back(folder);
  confinement.executable = launch.command.front();
  launch.environment.insert(launch.environment.end(), {"PATH=/usr/bin:/bin", "LANG=C.UTF-8"});
  return std::make_shared<Program>(std::move(launch), std::move(confinement), std::move(entry));
}

}  // namespace judge

#include "judge/package/jury_program.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/display.hpp"
#include "judge/package/words.hpp"
#include "judge/toolchain/scripted.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

// The format's usual guarantee; testlib.h alone takes a good part of a contestant's allowance.
constexpr double jury_compile_seconds = 60;

}  // namespace

void put_entry_point_first(Source& source) {
  std::vector<SourceFile>& files = source.files;
  for (const char* name : {"main.py", "__main__.py", "Main.java", "main.rs"}) {
    const auto entry = std::ranges::find(files, name, &SourceFile::name);
    if (entry != files.end() && source.language->has_ending(name)) source.start_at(entry);
  }
}

JuryProgram::JuryProgram(std::string title, std::string place, std::vector<SourceFile> files,
                         const Package& package)
    : title_(std::move(title)),
      place_(std::move(place)),
      package_(package),
      scripted_(has_scripts(files)),
      source_{.files = std::move(files)} {
  if (scripted_) return;
  const auto language_of = [&](const SourceFile& file) {
    return package.toolchain.languages().for_file(file.name);
  };
  std::stable_partition(source_.files.begin(), source_.files.end(), language_of);
  if (source_.files.empty() || language_of(source_.files[0]) == nullptr) {
    throw kit::InputError(
        fmt::format("{}: {} has no source in a known language and no run script", place_, title_));
  }
  language_ = *language_of(source_.files[0]);
  language_.compile_seconds = std::max(language_.compile_seconds, jury_compile_seconds);
  source_.language = &language_;
  put_entry_point_first(source_);
}

void JuryProgram::build() const {
  const std::lock_guard lock(mutex_);
  if (!program_ && build_error_.empty()) {
    const Toolchain& toolchain = package_.toolchain;
    const Build built = scripted_ ? build_by_script(toolchain, source_.files, jury_compile_seconds)
                                  : toolchain.build(source_);
    program_ = built.program;
    if (!program_) build_error_ = (scripted_ ? "" : "does not compile:\n") + built.log;
  }
  if (!program_)
    throw kit::InputError(fmt::format("{}: {} {}", place_, title_, printable_lines(build_error_)));
}

Launch JuryProgram::launch() const {
  return program_->launch(package_.limits.jury_seconds, package_.limits.jury_memory_mib);
}

std::unique_ptr<const JuryProgram> read_jury_program(std::string title, fs::path path, Package& package) {
  PackageFolder& folder = package.folder;
  if (const auto inside = folder.list(path); inside.size() == 1 && fs::is_directory(inside[0]))
    path = inside[0];
  return std::make_unique<JuryProgram>(std::move(title), folder.shown(path), folder.sources(path), package);
}

fs::path find_cpp_source(const PackageFolder& folder, const std::vector<std::string>& stems) {
  for (const std::string& stem : stems) {
    for (const char* ending : {".cpp", ".cc", ".cxx"}) {
      if (folder.has(stem + ending)) return stem + ending;
    }
  }
  return {};
}

std::unique_ptr<const JuryProgram> read_testlib_program(const std::string& title,
                                                        const std::vector<std::string>& stems,
                                                        Package& package) {
  PackageFolder& folder = package.folder;
  const fs::path source = find_cpp_source(folder, stems);
  if (source.empty()) return nullptr;
  std::vector<SourceFile> files = folder.sources(source);
  for (const fs::path& file : files_below(folder.root())) {
    const fs::path name = file.lexically_relative(folder.root());
    if (has_word({"tests", "solutions", "submissions", "include"}, name.begin()->native())) continue;
    if (!has_word({".h", ".hpp", ".hh", ".inc"}, name.extension().native())) continue;
    for (SourceFile& header : folder.sources(file)) files.push_back({name, std::move(header.content)});
  }
  return std::make_unique<JuryProgram>(title, folder.shown(source), std::move(files), package);
}

}  // namespace judge

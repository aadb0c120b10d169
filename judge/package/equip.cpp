#include "judge/package/equip.hpp"

#include <fmt/format.h>

#include "judge/package/jury_program.hpp"
#include "judge/package/submissions.hpp"
#include "judge/package/words.hpp"

namespace judge {
namespace {

// To other people's code, {{n}} is only a pair of braces.
void note_templates(Package& package) {
  for (const fs::path& submission : package.submissions) {
    for (const fs::path& file :
         fs::is_directory(submission) ? files_below(submission) : std::vector{submission}) {
      package.templates.emplace(kit::without_bom(read_file(file)));
    }
  }
}

// Empty if the problem takes this source.
std::string objection_to(const Source& source, const Package& package) {
  const std::string family = source.language == nullptr ? "" : source.language->family;
  if (!package.languages.empty() && !has_word(package.languages, family)) {
    return fmt::format("this problem takes only {}", fmt::join(package.languages, ", "));
  }
  std::size_t bytes = 0;
  for (const SourceFile& file : source.files) bytes += file.content.size();
  const std::optional<long> most = package.limits.code_kib;
  if (!most || source.language == nullptr || std::cmp_less_equal(bytes, *most << 10)) return "";
  return fmt::format("the source is larger than this problem's limit of {} KiB", *most);
}

void add_included_files(const Package& package, Source& source) {
  auto included = package.included.find(source.language->family);
  if (included == package.included.end()) included = package.included.find("default");
  if (included == package.included.end()) return;
  const std::vector<SourceFile>& files = included->second;
  // A driver imports a lone file under the name that its author gave it.
  const bool lone_module = source.files.size() == 1 && has_word({"python3", "rust"}, source.language->family);
  if (lone_module && std::ranges::count(files, source.shown_name, &SourceFile::name) == 0) {
    source.files[0].name = source.shown_name;
  }
  for (const SourceFile& file : files) source.lay_over(file);
  put_entry_point_first(source);
}

void follow_entry_point(const std::string& entry_point, Source& source) {
  if (entry_point == source.shown_name) return;
  const std::string java_file = entry_point.substr(entry_point.rfind('.') + 1) + ".java";
  const auto entry = std::ranges::find_if(source.files, [&](const SourceFile& file) {
    return file.name == entry_point || fs::path(file.name).filename() == java_file;
  });
  if (entry == source.files.end()) {
    source.objection = "the entrypoint " + kit::quote(entry_point, 200) + " is none of its files";
    return;
  }
  source.start_at(entry);
}

}  // namespace

void read_included_files(Package& package) {
  PackageFolder& folder = package.folder;
  for (const fs::path& language : folder.list("include")) {
    if (fs::is_directory(language)) package.included[language.filename()] = folder.sources(language);
  }
  package.submissions = list_submissions(package);
  if (folder.has_constants()) note_templates(package);
  for (Language language : package.toolchain.languages().all()) {
    language.compile_seconds = std::max(language.compile_seconds, package.limits.compile_seconds);
    language.compile_mib = std::max(language.compile_mib, package.limits.compile_mib);
    package.patient_languages.emplace(language.name, language);
  }
}

void equip_submission(const Package& package, Source& source) {
  source.objection = objection_to(source, package);
  if (source.language == nullptr) return;
  for (SourceFile& file : source.files) {
    if (package.templates.contains(file.content)) file.content = package.folder.with_constants(file.content);
  }
  source.language = &package.patient_languages.at(source.language->name);

  add_included_files(package, source);
  if (const std::string name = stated_entry_point(package, source.origin); !name.empty())
    follow_entry_point(name, source);
}

}  // namespace judge

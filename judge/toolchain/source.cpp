#include "judge/toolchain/source.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "judge/toolchain/installation.hpp"
#include "judge/toolchain/java.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

constexpr std::size_t max_source_mib = 16;
constexpr std::size_t max_executable_mib = 256;

const Language* language_of_script(std::string_view content, const Languages& languages) {
  const std::string tool = script_interpreter(content);
  const auto found = std::ranges::find_if(languages.all(), [&](const Language& language) {
    return tool == language.name || tool == language.tool;
  });
  return found == languages.all().end() ? nullptr : &*found;
}

Source read_single_file(const fs::path& path, const Languages& languages, const Language* language) {
  if (language == nullptr) language = languages.for_file(path);
  std::string content = read_file(path, language != nullptr ? max_source_mib : max_executable_mib);
  content.erase(0, content.size() - kit::without_bom(content).size());
  if (language == nullptr) language = language_of_script(content, languages);

  if (content.starts_with("\177ELF") || (language == nullptr && content.starts_with("#!"))) {
    if (const std::string name = script_interpreter(content); !name.empty() && find_program(name).empty()) {
      throw kit::InputError(path.string() + ": a script for " + name + ", which is not installed");
    }
    return {nullptr, {{"program", std::move(content)}}, {}, path.filename()};
  }
  if (language == nullptr) {
    throw kit::InputError(path.string() +
                          ": not an executable, and no language has its ending (name one with --lang)");
  }
  const std::string stem = language->family == "java" ? java_public_class(content) : "submission";
  return {language, {{stem + language->endings.front(), std::move(content)}}, {}, path.filename()};
}

Source read_folder(const fs::path& folder, const Languages& languages, const Language* language) {
  const std::vector<fs::path> paths = files_below(folder);
  const bool chosen = language != nullptr;
  std::size_t bytes = 0;
  Source source;
  for (const fs::path& path : paths) {
    const Language* claims = languages.for_file(path);
    if (!chosen && claims != nullptr && language != nullptr && claims != language) {
      throw kit::InputError(folder.string() + ": holds both " + language->name + " and " + claims->name +
                            " sources");
    }
    if (language == nullptr) language = claims;
    std::string content = read_file(path, max_source_mib);
    if ((bytes += content.size()) > max_executable_mib << 20) {
      throw kit::InputError(folder.string() + ": larger than the limit of " +
                            std::to_string(max_executable_mib) + " MiB");
    }
    if (claims != nullptr) content.erase(0, content.size() - kit::without_bom(content).size());
    source.files.push_back({path.lexically_relative(folder), std::move(content)});
  }

  const auto entry_rank = [&](const SourceFile& file) {
    if (language == nullptr || !language->has_ending(file.name)) return 0;
    const std::string stem = boost::to_lower_copy(fs::path(file.name).stem().string());
    return stem == "__main__" ? 3 : stem == "main" ? 2 : 1;
  };
  const auto entry = std::ranges::max_element(source.files, {}, entry_rank);
  if (entry == source.files.end() || entry_rank(*entry) == 0) {
    throw kit::InputError(folder.string() + ": holds no source file");
  }
  source.start_at(entry);
  source.language = language;
  return source;
}

}  // namespace

void Source::lay_over(SourceFile file) {
  const auto same = std::ranges::find(files, file.name, &SourceFile::name);
  if (same == files.end()) {
    files.push_back(std::move(file));
  } else {
    *same = std::move(file);
  }
}

void Source::start_at(std::vector<SourceFile>::iterator entry) {
  shown_name = entry->name;
  std::rotate(files.begin(), entry, entry + 1);
}

Source read_source(const fs::path& path, const Languages& languages, std::string_view language) {
  const Language* chosen = language.empty() ? nullptr : &languages.named(language);
  std::error_code unreadable;  // read_file() names the cause
  Source source =
      (fs::is_directory(path, unreadable) ? read_folder : read_single_file)(path, languages, chosen);
  source.origin = path;
  return source;
}

}  // namespace judge

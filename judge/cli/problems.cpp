#include "judge/cli/problems.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "judge/base/display.hpp"
#include "protocols/kit/input_error.hpp"

namespace judge {
namespace {

const kit::CatalogEntry* find_builtin(const std::string& name) {
  const auto found = std::ranges::find(kit::catalog(), boost::to_lower_copy(name), &kit::CatalogEntry::name);
  return found == kit::catalog().end() ? nullptr : &*found;
}

}  // namespace

std::vector<std::string> builtin_names() {
  std::vector<std::string> names;
  for (const kit::CatalogEntry& entry : kit::catalog()) names.emplace_back(entry.name);
  return names;
}

BuiltinProblem open_builtin(const Arguments& arguments) {
  const std::string& name = arguments.operands.front();
  const kit::CatalogEntry* entry = find_builtin(name);
  if (entry == nullptr) throw kit::InputError(unknown_name("problem", name, builtin_names()));
  return {*entry, arguments.task.settings};
}

std::unique_ptr<Task> open_task(const Arguments& arguments, const Toolchain& /*toolchain*/) {
  return make_task(open_builtin(arguments), arguments.task);
}

bool generates_tests(const Arguments& arguments) {
  return arguments.task.tests.empty() && find_builtin(arguments.operands.front()) != nullptr;
}

Source read_submission(const Arguments& arguments, const Toolchain& toolchain) {
  return read_source(arguments.operands.at(1), toolchain.languages(), arguments.language);
}

}  // namespace judge

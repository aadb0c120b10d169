#include "protocols/coprobber/generator.hpp"

#include <algorithm>
#include <cctype>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace coprobber {
namespace {

std::string padded(int number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - digits.size(), '0') + digits;
}

const Family& family_named(std::string_view name) {
  std::string known;
  for (const Family& family : families()) {
    if (family.name == name) return family;
    known += ", " + std::string(family.name);
  }
  throw kit::InputError("unknown family " + kit::quote(name) + "; there are: all" + known);
}

// `list` is "all", or names between commas. Only "all" passes over the families that do not fit `size`.
std::vector<const Family*> choose_families(std::string list, int size) {
  std::erase_if(list, kit::is_space);
  for (char& c : list) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto fits = [&](const Family& family) { return size == 0 || size >= family.least_size; };
  std::vector<const Family*> chosen;
  if (list == "all") {
    for (const Family& family : families()) {
      if (fits(family)) chosen.push_back(&family);
    }
    return chosen;
  }
  for (std::size_t start = 0, end = 0; start <= list.size(); start = end + 1) {
    end = std::min(list.find(',', start), list.size());
    const Family& family = family_named(list.substr(start, end - start));
    if (!fits(family)) {
      throw kit::InputError("the family " + std::string(family.name) + " needs n of at least " +
                            std::to_string(family.least_size));
    }
    chosen.push_back(&family);
  }
  return chosen;
}

}  // namespace

Generator::Generator(kit::Settings& settings)
    : size_(settings.integer("n", 0, 0, max_corners,
                             "the corners of every map; 0 for each family's own sizes")) {
  if (size_ == 1) throw kit::InputError("setting n cannot be 1: a map has at least 2 corners");
  families_ = choose_families(settings.text("family", "all", "the kinds of map, separated by commas"), size_);
  const int count = settings.integer("count", 1, 1, 99, "how many maps of each family and size");
  for (const Family* family : families_) {
    for (const int size : size_ == 0 ? family->standard_sizes : std::vector{size_}) {
      for (int copy = 1; copy <= count; ++copy) {
        recipes_[padded(size, 3) + "-" + std::string(family->name) + "-" + padded(copy, 2)] = {family, size};
      }
    }
  }
}

std::vector<std::string> Generator::test_names() const {
  std::vector<std::string> names;
  names.reserve(recipes_.size());
  for (const auto& entry : recipes_) names.push_back(entry.first);
  return names;
}

Map Generator::draw(std::string_view name, kit::Random& random) const {
  const auto found = recipes_.find(name);
  if (found == recipes_.end()) throw kit::InputError("no generated test is named " + kit::quote(name));
  return found->second.family->draw(found->second.size, random);
}

Map Generator::draw_small(long round, kit::Random& random) const {
  const Family& family = *random.pick(families_);
  const long usual = std::min(4 + round / 8, round % 32 == 31 ? 40L : 12L);
  const int largest = std::max(family.least_size, static_cast<int>(usual));
  return family.draw(size_ != 0 ? size_ : random.between(family.least_size, largest), random);
}

}  // namespace coprobber

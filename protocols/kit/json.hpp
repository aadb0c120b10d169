#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kit {

// Writes JSON, for views: protocols/ has no library but the standard one. A default value is null.
class Json {
 public:
  Json() : text_("null") {}
  // A number must be finite.
  template <class Number>
  requires std::is_arithmetic_v<Number> Json(Number number) { append(number); }
  // Bytes that are not UTF-8 stay as they are; the page's decoder replaces them.
  Json(const std::string& text) { append(text); }
  template <class Item>
  Json(const std::vector<Item>& items) {
    append(items);
  }

  static Json object(std::initializer_list<std::pair<std::string_view, Json>> fields);

  const std::string& text() const { return text_; }

 private:
  template <class Number>
  requires std::is_arithmetic_v<Number>
  void append(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      text_ += number ? "true" : "false";
    } else {
      std::array<char, 32> digits;
      text_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
    }
  }
  template <class Item>
  void append(const std::vector<Item>& items) {
    text_ += '[';
    for (const Item& item : items) {
      if (&item != items.data()) text_ += ',';
      append(item);
    }
    text_ += ']';
  }
  void append(const Json& value) { text_ += value.text_; }
  void append(const std::string& text);

  std::string text_;
};

}  // namespace kit

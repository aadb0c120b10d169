#include "protocols/kit/text.hpp"

#include <array>

namespace kit {

std::string quote(std::string_view text, std::size_t most) {
  std::string quoted = "\"";
  for (const char c : text.substr(0, most)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && byte <= '~') {
      quoted += c;
    } else {
      constexpr std::string_view hex = "0123456789abcdef";
      quoted += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
  }
  return quoted + (text.size() > most ? "...\"" : "\"");
}

std::string decimal(double value, int places) {
  std::array<char, 400> digits{};  // the largest double has 309
  char* end = std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, places).ptr;
  std::string text(digits.data(), end);
  if (text.find('.') != std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text;
}

std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace kit

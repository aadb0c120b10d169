#include "protocols/kit/json.hpp"

namespace kit {

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> fields) {
  Json json;
  json.text_ = "{";
  for (const auto& [name, value] : fields) {
    if (json.text_.size() > 1) json.text_ += ',';
    json.append(std::string(name));
    json.text_ += ':';
    json.append(value);
  }
  json.text_ += '}';
  return json;
}

void Json::append(const std::string& text) {
  text_ += '"';
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x20 || c == '"' || c == '\\') {
      text_ += "\\u00";
      for (const int digit : {byte / 16, byte % 16}) text_ += "0123456789abcdef"[digit];
    } else {
      text_ += c;
    }
  }
  text_ += '"';
}

}  // namespace kit

#include "judge/report/json_list.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace judge {
namespace {

constexpr std::string_view list_opening = "{\"format\":1,\"results\":[\n";

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

void JsonList::add_result(std::string_view object) {
  write_(fmt::format("{}{}", opened_ ? ",\n" : list_opening, object));
  opened_ = true;
}

void JsonList::add_pending(std::string_view submission) { pending_.push_back(json_string(submission)); }

void JsonList::add_skipped(std::string_view path, std::string_view reason) {
  skipped_.push_back(fmt::format(R"({{"path":{},"reason":{}}})", json_string(path), json_string(reason)));
}

void JsonList::close() {
  write_(fmt::format("{}],\"pending\":[{}],\"skipped\":[{}]}}\n", opened_ ? "\n" : list_opening,
                     fmt::join(pending_, ","), fmt::join(skipped_, ",")));
}

}  // namespace judge

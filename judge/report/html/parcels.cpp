#include "judge/report/html/parcels.hpp"

#include <zlib.h>

#include <boost/beast/core/detail/base64.hpp>
#include <stdexcept>

namespace judge {
namespace {

std::string deflated_line(std::string_view text) {
  uLongf size = compressBound(text.size());
  std::string deflated(size, '\0');
  const int status = compress2(reinterpret_cast<Bytef*>(deflated.data()), &size,
                               reinterpret_cast<const Bytef*>(text.data()), text.size(), Z_BEST_SPEED);
  if (status != Z_OK) throw std::runtime_error(std::string("cannot compress the report: ") + zError(status));
  return base64({deflated.data(), size}) + '\n';
}

}  // namespace

std::string base64(std::string_view bytes) {
  // libsodium's encoder takes constant time, and several times as long.
  namespace codec = boost::beast::detail::base64;
  std::string text(codec::encoded_size(bytes.size()), '\0');
  codec::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

std::size_t Parcels::add(std::string_view text) {
  const auto [entry, added] = numbers_.try_emplace(std::string(text), numbers_.size());
  if (added) {
    lines_ += deflated_line(text);
    unpacked_size_ += text.size();
  }
  return entry->second;
}

void Parcels::return_to(Mark mark) {
  std::erase_if(numbers_, [&](const auto& entry) { return entry.second >= mark.count; });
  lines_.resize(mark.size);
}

}  // namespace judge

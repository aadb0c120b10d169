// Content hashes, secret seeds and the streams that tests are drawn from, all by libsodium.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/kit/random.hpp"

namespace judge {

// 32 hex digits of BLAKE2b that identify a list of parts. ("ab", "c") and ("a", "bc") differ.
std::string digest(const std::vector<std::string_view>& parts);

// In hex, as sha256sum prints it.
std::string sha256(std::string_view bytes);

std::string random_hex(std::size_t bytes);
inline std::string fresh_seed() { return random_hex(32); }

// ChaCha20 under a 256-bit key that is hashed from `key_parts`.
class KeyedRandom final : public kit::Random {
 public:
  explicit KeyedRandom(const std::vector<std::string_view>& key_parts);
  std::uint64_t next() override;

 private:
  std::array<unsigned char, 32> key_;
  std::array<std::uint64_t, 128> block_{};
  std::size_t used_ = block_.size();
  std::uint64_t blocks_drawn_ = 0;
};

}  // namespace judge

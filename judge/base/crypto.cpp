#include "judge/base/crypto.hpp"

#include <endian.h>
#include <sodium.h>

#include <span>
#include <stdexcept>

namespace judge {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

const unsigned char* bytes_of(const void* data) { return static_cast<const unsigned char*>(data); }

std::string to_hex(std::span<const unsigned char> bytes) {
  std::string hex(2 * bytes.size(), ' ');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

std::array<unsigned char, 32> hash_parts(const std::vector<std::string_view>& parts) {
  start_sodium();
  std::array<unsigned char, 32> hash{};
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, hash.size());
  for (const std::string_view part : parts) {
    const std::uint64_t size = htole64(part.size());
    crypto_generichash_update(&state, bytes_of(&size), sizeof size);
    crypto_generichash_update(&state, bytes_of(part.data()), part.size());
  }
  crypto_generichash_final(&state, hash.data(), hash.size());
  return hash;
}

}  // namespace

std::string digest(const std::vector<std::string_view>& parts) {
  return to_hex(hash_parts(parts)).substr(0, 32);
}

std::string sha256(std::string_view bytes) {
  start_sodium();
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), bytes_of(bytes.data()), bytes.size());
  return to_hex(hash);
}

std::string random_hex(std::size_t bytes) {
  start_sodium();
  std::vector<unsigned char> random(bytes);
  randombytes_buf(random.data(), random.size());
  return to_hex(random);
}

KeyedRandom::KeyedRandom(const std::vector<std::string_view>& key_parts) : key_(hash_parts(key_parts)) {}

std::uint64_t KeyedRandom::next() {
  if (used_ == block_.size()) {
    const std::uint64_t nonce = htole64(blocks_drawn_++);
    crypto_stream_chacha20(reinterpret_cast<unsigned char*>(block_.data()), sizeof block_, bytes_of(&nonce),
                           key_.data());
    used_ = 0;
  }
  return le64toh(block_[used_++]);
}

}  // namespace judge

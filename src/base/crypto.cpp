#include "base/crypto.hpp"

#include <sodium.h>

#include <stdexcept>

namespace labyrinth {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

Digest blake2b(const Digest* key, std::string_view bytes) {
  start_sodium();
  Digest digest{};
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const uint8_t*>(bytes.data()),
                     bytes.size(), key ? key->data() : nullptr, key ? key->size() : 0);
  return digest;
}

}  // namespace

Digest hash_of(std::string_view bytes) {
  return blake2b(nullptr, bytes);
}

Digest keyed_hash(const Digest& key, std::string_view bytes) {
  return blake2b(&key, bytes);
}

Digest random_digest() {
  start_sodium();
  Digest digest{};
  randombytes_buf(digest.data(), digest.size());
  return digest;
}

std::string to_hex(const Digest& digest, size_t bytes) {
  std::string hex(bytes * 2, '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, digest.data(), bytes);
  return hex;
}

std::optional<Digest> digest_from_hex(std::string_view hex) {
  Digest digest{};
  size_t length = 0;
  const int status = sodium_hex2bin(digest.data(), digest.size(), hex.data(), hex.size(), nullptr,
                                    &length, nullptr);
  if (status != 0 || length != digest.size()) return std::nullopt;
  return digest;
}

}  // namespace labyrinth

#include "base/signing.hpp"

#include <sodium.h>

namespace labyrinth {
namespace {

struct SigningKeys {
  Digest open{};
  std::array<uint8_t, crypto_sign_SECRETKEYBYTES> secret{};

  explicit SigningKeys(const Digest& seed) {
    crypto_sign_seed_keypair(open.data(), secret.data(), seed.data());
  }
};

}  // namespace

Digest public_key_of(const Digest& seed) {
  return SigningKeys(seed).open;
}

std::string sign(const Digest& seed, std::string_view message) {
  std::string signature(crypto_sign_BYTES, '\0');
  crypto_sign_detached(reinterpret_cast<uint8_t*>(signature.data()), nullptr,
                       reinterpret_cast<const uint8_t*>(message.data()), message.size(),
                       SigningKeys(seed).secret.data());
  return signature;
}

bool is_signed_by(const Digest& public_key, std::string_view message, std::string_view signature) {
  return signature.size() == crypto_sign_BYTES &&
         crypto_sign_verify_detached(reinterpret_cast<const uint8_t*>(signature.data()),
                                     reinterpret_cast<const uint8_t*>(message.data()),
                                     message.size(), public_key.data()) == 0;
}

}  // namespace labyrinth

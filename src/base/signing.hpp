#pragma once

#include "base/crypto.hpp"

// Ed25519, with the pair of keys that a secret seed gives.
namespace labyrinth {

Digest public_key_of(const Digest& seed);
std::string sign(const Digest& seed, std::string_view message);
bool is_signed_by(const Digest& public_key, std::string_view message, std::string_view signature);

}  // namespace labyrinth

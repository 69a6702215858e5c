#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace labyrinth {

using Digest = std::array<uint8_t, 32>;

/// BLAKE2b.
Digest hash_of(std::string_view bytes);
Digest keyed_hash(const Digest& key, std::string_view bytes);

/// From the system, so never for rules.
Digest random_digest();

/// The first `bytes` bytes, in lower case.
std::string to_hex(const Digest& digest, size_t bytes = Digest{}.size());
std::optional<Digest> digest_from_hex(std::string_view hex);

}  // namespace labyrinth

#pragma once

#include <string>

#include "engine/store.hpp"

namespace labyrinth {

inline constexpr size_t max_record_bytes = 64 << 20;

/// A record as it is stored: one byte that names the encoding, then the bytes, compressed with zstd
/// if that pays. Throws StoreFailure for one over the limit.
std::string pack_record(std::string_view bytes);

/// Throws StoreFailure if `packed` is damaged.
std::string unpack_record(std::string_view packed);

/// The same for a row, whose record the failure then names.
StoredRecord unpack_row(std::string_view kind, std::string key, int64_t version,
                        std::string_view packed);

}  // namespace labyrinth

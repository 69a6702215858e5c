#pragma once

#include "base/reflect.hpp"

namespace labyrinth {

/// Records are stored as CBOR (RFC 8949) with their field names, so that a field can be added
/// freely, and a migration or an export can read a record without the struct that wrote it.
std::string to_cbor(const Type& type, const void* object);

template <class T>
std::string to_cbor(const T& object) {
  return to_cbor(type_of<T>, &object);
}

/// Reads the subset that `to_cbor` writes. A byte string comes back as a string.
Result<Value> parse_cbor(std::string_view bytes);

}  // namespace labyrinth

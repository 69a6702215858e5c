#pragma once

#include <span>

#include "base/value.hpp"

/// For reading a value whose shape is not certain: what is missing or of another type is empty.
namespace labyrinth {

inline std::span<const Value> items_of(const Value& value) {
  const auto* items = value.as<Value::Array>();
  return items ? std::span(*items) : std::span<const Value>();
}

inline int64_t integer_of(const Value& value) {
  const auto* number = value.as<int64_t>();
  return number ? *number : 0;
}

}  // namespace labyrinth

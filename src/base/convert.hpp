#pragma once

#include "base/diagnostic.hpp"
#include "base/reflect.hpp"

namespace labyrinth {

Value to_value(const Type& type, const void* object);

template <class T>
Value to_value(const T& object) {
  return to_value(type_of<T>, &object);
}

enum class Author {
  /// Forgiving: keys and choices in any case, a number or flag in quotes, one item where a list
  /// is expected, a duration as `10m` or in seconds. Null leaves a field as it is.
  person,
  /// What `to_value` and `to_cbor` write: durations are milliseconds.
  program,
};

/// Fills `object` from `value`, leaving absent fields as they are. Each fault is an error and each
/// unknown field a warning, with the line and the field's path; the caller adds the file.
Diagnostics from_value(const Type& type, void* object, const Value& value, Author author);

template <class T>
Diagnostics from_value(T& object, const Value& value, Author author) {
  return from_value(type_of<T>, &object, value, author);
}

}  // namespace labyrinth

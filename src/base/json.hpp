#pragma once

#include "base/diagnostic.hpp"
#include "base/reflect.hpp"

namespace labyrinth {

enum class JsonDialect {
  strict,
  /// Also comments and trailing commas; every value knows its line.
  handwritten,
};

/// Reads UTF-8 JSON nested at most 64 deep. The diagnostic has a line but no file.
std::expected<Value, Diagnostic> parse_json(std::string_view text,
                                            JsonDialect dialect = JsonDialect::strict);

/// On one line.
std::string to_json(const Type& type, const void* object);

template <class T>
std::string to_json(const T& object) {
  return to_json(type_of<T>, &object);
}

}  // namespace labyrinth

#pragma once

#include "base/convert.hpp"
#include "base/value_parts.hpp"

// Sketches are read from the public forms of views and replies, so they can hold nothing more.

namespace labyrinth {

/// None, if `part` is not an object or a list.
std::span<const Value::Member> members_of(const Value& part);

/// Fills those fields of a struct that `part` has, and ignores the rest of it.
void read_part(const Type& type, void* object, const Value& part);

template <class T>
T read_part(const Value& part) {
  T object;
  read_part(type_of<T>, &object, part);
  return object;
}

template <class T>
std::vector<T> read_parts(const Value& list, size_t limit) {
  std::vector<T> objects;
  const auto items = items_of(list);
  for (const Value& item : items.first(std::min(items.size(), limit)))
    objects.push_back(read_part<T>(item));
  return objects;
}

}  // namespace labyrinth

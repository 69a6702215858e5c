#pragma once

#include "engine/transaction.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth {

/// Fills those fields of a struct that `part` has, and ignores the rest of it.
void read_part(const Type& type, void* object, const Value& part);

template <class T>
T read_part(const Value& part) {
  T object;
  read_part(type_of<T>, &object, part);
  return object;
}

paint::ViewSketch sketch_view(Transaction& tx, const AgentId& agent);

}  // namespace labyrinth

#include "pictures/parts.hpp"

namespace labyrinth {

std::span<const Value::Member> members_of(const Value& part) {
  const auto* members = part.as<Value::Object>();
  return members ? std::span(*members) : std::span<const Value::Member>();
}

void read_part(const Type& type, void* object, const Value& part) {
  for (const auto& field : type.fields) {
    if (const Value* member = part.find(field.name))
      from_value(*field.type, field.locate(object), *member, Author::program);
  }
}

}  // namespace labyrinth

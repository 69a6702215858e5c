#include "base/sink.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

void pour_value(const Value& value, Sink& sink) {
  if (const auto* text = value.as<std::string>()) {
    sink.text(*text);
  } else if (const auto* integer = value.as<int64_t>()) {
    sink.integer(*integer);
  } else if (const auto* flag = value.as<bool>()) {
    sink.flag(*flag);
  } else if (const auto* real = value.as<double>()) {
    sink.real(*real);
  } else if (const auto* items = value.as<Value::Array>()) {
    sink.begin_list(items->size());
    for (const auto& item : *items) pour_value(item, sink);
    sink.end_list();
  } else if (const auto* members = value.as<Value::Object>()) {
    sink.begin_object(members->size());
    for (const auto& member : *members) {
      sink.key(member.key);
      pour_value(member.value, sink);
    }
    sink.end_object();
  } else {
    sink.null();
  }
}

void pour_record(const Type& type, const void* object, Sink& sink) {
  const auto is_written = [&](const FieldType& field) {
    return field.type->shape != Type::Shape::optional || field.type->shows_null ||
           field.type->size(field.in(object)) > 0;
  };
  sink.begin_object(static_cast<size_t>(std::ranges::count_if(type.fields, is_written)));
  for (const auto& field : type.fields) {
    if (!is_written(field)) continue;
    sink.key(field.name);
    pour(*field.type, field.in(object), sink);
  }
  sink.end_object();
}

void pour_choice(const Type& type, int64_t number, Sink& sink) {
  const auto choice = std::ranges::find(type.choices, number, &EnumValue::number);
  sink.text(choice == type.choices.end() ? "" : choice->name);
}

}  // namespace

void pour(const Type& type, const void* object, Sink& sink) {
  const auto pour_item = [&](std::string_view key, const void* item) {
    if (type.shape == Type::Shape::map) sink.key(key);
    pour(*type.item, item, sink);
  };
  switch (type.shape) {
    using enum Type::Shape;
    case flag:
      return sink.flag(type.get_integer(object) != 0);
    case integer:
    case duration:
      return sink.integer(type.get_integer(object));
    case real:
      return sink.real(reflection::as<double>(object));
    case choice:
      return pour_choice(type, type.get_integer(object), sink);
    case text:
      return sink.text(type.get_text(object));
    case bytes:
      return sink.bytes(type.get_text(object));
    case any:
      return pour_value(reflection::as<Value>(object), sink);
    case optional:
      return type.size(object) == 0 ? sink.null() : type.for_each(object, pour_item);
    case list:
      sink.begin_list(type.size(object));
      type.for_each(object, pour_item);
      return sink.end_list();
    case map:
      sink.begin_object(type.size(object));
      type.for_each(object, pour_item);
      return sink.end_object();
    case record:
      return pour_record(type, object, sink);
  }
}

}  // namespace labyrinth

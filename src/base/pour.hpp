#pragma once

#include <algorithm>

#include "base/reflect.hpp"

// Feeds a value, piece by piece, to a sink: one of the output formats. Templates, because a virtual
// call for each piece would cost as much as writing it.
namespace labyrinth {

template <class T>
concept Sink = requires(T sink, std::string_view text, size_t size) {
  sink.null();
  sink.flag(true);
  sink.integer(int64_t{});
  sink.real(double{});
  sink.text(text);
  sink.bytes(text);
  sink.begin_list(size);
  sink.end_list();
  sink.begin_object(size);
  sink.key(text);
  sink.field(text);  // A key that needs no escapes.
  { T::counts_members } -> std::convertible_to<bool>;
  sink.end_object();
};

void pour(const Value& value, Sink auto& sink) {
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
    for (const auto& item : *items) pour(item, sink);
    sink.end_list();
  } else if (const auto* members = value.as<Value::Object>()) {
    sink.begin_object(members->size());
    for (const auto& member : *members) {
      sink.key(member.key);
      pour(member.value, sink);
    }
    sink.end_object();
  } else {
    sink.null();
  }
}

/// `object` is of `type`. Durations go as milliseconds.
void pour(const Type& type, const void* object, Sink auto& sink) {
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
    case choice: {
      const auto made =
          std::ranges::find(type.choices, type.get_integer(object), &EnumValue::number);
      return sink.text(made == type.choices.end() ? "" : made->name);
    }
    case text:
      return sink.text(type.get_text(object));
    case bytes:
      return sink.bytes(type.get_text(object));
    case any:
      return pour(reflection::as<Value>(object), sink);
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
      break;
  }
  const auto is_written = [&](const FieldType& field) {
    return field.type->shape != Type::Shape::optional || field.type->shows_null ||
           field.type->size(field.in(object)) > 0;
  };
  sink.begin_object(sink.counts_members
                        ? static_cast<size_t>(std::ranges::count_if(type.fields, is_written))
                        : 0);
  for (const auto& field : type.fields) {
    if (!is_written(field)) continue;
    sink.field(field.name);
    pour(*field.type, field.in(object), sink);
  }
  sink.end_object();
}

}  // namespace labyrinth

#include "cards/schema.hpp"

#include "base/convert.hpp"
#include "cards/formula.hpp"
#include "cards/script.hpp"

namespace labyrinth {
namespace {

Value schema_of_type(const Type& type, const Value& blank);

Value either_schema(Value one, Value other) {
  return Value::Object{{"anyOf", Value::Array{std::move(one), std::move(other)}}};
}

Value text_schema(const Type& type) {
  if (&type == &type_of<Formula>)
    return Value::Object{{"type", Value::Array{"string", "number", "boolean"}},
                         {"format", "formula"}};
  Value schema = Value::Object{{"type", "string"}};
  if (&type == &type_of<Script>) schema.set("format", "ink");
  if (&type == &type_of<CardId>) schema.set("format", "card-id");
  return schema;
}

Value record_schema(const Type& type, const Value& blank) {
  Value properties = Value::Object{};
  for (const FieldType& field : type.fields) {
    const Value& usual = blank[field.name];
    Value schema = schema_of_type(*field.type, usual);
    const bool is_plain =
        usual.as<bool>() || usual.as<int64_t>() || usual.as<double>() || !usual.text().empty();
    if (is_plain && field.type->shape != Type::Shape::duration) schema.set("default", usual);
    properties.set(field.name, std::move(schema));
  }
  return Value::Object{{"type", "object"},
                       {"properties", std::move(properties)},
                       {"patternProperties", Value::Object{{"^\\$schema$", true}}},
                       {"additionalProperties", false}};
}

Value schema_of_type(const Type& type, const Value& blank) {
  using enum Type::Shape;
  switch (type.shape) {
    case flag:
      return Value::Object{{"type", "boolean"}};
    case integer:
      return Value::Object{{"type", "integer"}};
    case real:
      return Value::Object{{"type", "number"}};
    case duration:
      return Value::Object{{"type", Value::Array{"string", "number"}}, {"format", "duration"}};
    case choice: {
      Value::Array names;
      for (const EnumValue& each : type.choices) names.emplace_back(each.name);
      return Value::Object{{"enum", std::move(names)}};
    }
    case text:
    case bytes:
      return text_schema(type);
    case optional:
      return schema_of_type(*type.item, {});
    case list: {
      // One item may stand for a list of it.
      const Value item = schema_of_type(*type.item, {});
      return either_schema(Value::Object{{"type", "array"}, {"items", item}}, item);
    }
    case map:
      return Value::Object{{"type", "object"},
                           {"additionalProperties", schema_of_type(*type.item, {})}};
    case record:
      return record_schema(type, blank);
    case any:
      break;
  }
  return Value::Object{};
}

}  // namespace

Value schema_of(const KindSpec& kind) {
  Value card = record_schema(*kind.type, to_value(*kind.type, kind.whole(*kind.make())));
  card.set("required", Value::Array{Value("name")});
  const Value one = Value::Object{{"$ref", "#/$defs/card"}};
  Value schema = Value::Object{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                               {"title", kind.kind},
                               {"description", fmt::format("A file in {}/.", kind.folder)},
                               {"$defs", Value::Object{{"card", std::move(card)}}}};
  schema.set("anyOf", Value::Array{one, Value::Object{{"type", "array"}, {"items", one}}});
  return schema;
}

Value all_card_schemas(const Vocabulary& vocabulary) {
  Value schemas = Value::Object{};
  for (const KindSpec& kind : vocabulary.kinds()) schemas.set(kind.kind, schema_of(kind));
  return schemas;
}

}  // namespace labyrinth

#include "server/openapi.hpp"

#include "base/json.hpp"

namespace labyrinth {
namespace {

using Object = Value::Object;
using Array = Value::Array;

constexpr std::string_view fixed_schemas = R"({
  "Error": {"type": "object", "required": ["code", "message"],
    "properties": {"code": {"type": "string"}, "message": {"type": "string"}}},
  "Failure": {"type": "object", "required": ["ok", "error"],
    "properties": {"ok": {"const": false}, "error": {"$ref": "#/components/schemas/Error"}}},
  "Session": {"type": "object", "required": ["token", "name"],
    "properties": {"token": {"type": "string"}, "name": {"type": "string"}}},
  "Action": {"type": "object", "required": ["label", "line"],
    "properties": {"label": {"type": "string"}, "line": {"type": "string"},
      "at": {"type": "string", "description": "Send it back with the line."}}},
  "Reply": {"type": "object", "required": ["ok", "text", "actions", "data"],
    "properties": {
      "ok": {"type": "boolean"},
      "error": {"$ref": "#/components/schemas/Error"},
      "title": {"type": "string"},
      "text": {"type": "array", "items": {"type": "string"},
        "description": "Paragraphs of plain text, never markup."},
      "fields": {"type": "array", "items": {"type": "object", "required": ["name", "value"],
        "properties": {"name": {"type": "string"}, "value": {"type": "string"}}}},
      "image": {"type": "string"},
      "picture": {"type": "string", "description": "Send it to /api/v1/pictures, with the data."},
      "actions": {"type": "array", "items": {"$ref": "#/components/schemas/Action"}},
      "data": {"type": "object"}}},
  "PictureRequest": {"type": "object", "required": ["picture"],
    "properties": {"picture": {"type": "string", "examples": ["view"]}, "data": {"type": "object"}}},
  "Line": {"type": "object", "required": ["line"],
    "properties": {"line": {"type": "string", "examples": ["drop spoon"]}}},
  "Command": {"type": "object",
    "properties": {
      "id": {"type": "string", "description": "A repeated id gets the first reply."},
      "at": {"type": "string", "description": "From the action that is being answered."}}}
})";

Value schema_ref(std::string_view name) {
  return Object{{"$ref", fmt::format("#/components/schemas/{}", name)}};
}

Value object_schema(Object properties, Array required) {
  return Object{
      {"type", "object"}, {"properties", std::move(properties)}, {"required", std::move(required)}};
}

Value verb_schema(const Verb& verb) {
  const VerbSummary summary = summarize(verb);
  Object arguments;
  Array needed;
  for (const ArgumentSummary& argument : summary.args) {
    arguments.push_back({argument.name, Object{{"type", argument.type}}});
    if (argument.required) needed.emplace_back(argument.name);
  }
  Array required{"verb"};
  if (!needed.empty()) required.emplace_back("args");
  Value schema = object_schema({{"verb", Object{{"const", summary.name}}},
                                {"args", object_schema(std::move(arguments), std::move(needed))}},
                               std::move(required));
  schema.set("title", summary.usage);
  const bool restricted = verb.permission == Permission::moderator;
  schema.set("description", summary.help + (restricted ? " For moderators." : ""));
  return schema;
}

Value all_schemas(const VerbTable& verbs) {
  Value schemas = parse_json(fixed_schemas).value();
  Array forms{schema_ref("Line")};
  for (const Verb& verb : verbs.all()) {
    if (verb.permission == Permission::system) continue;
    const std::string name = "verb." + verb.name;
    schemas.set(name, verb_schema(verb));
    forms.push_back(schema_ref(name));
  }
  Value command = schemas["Command"];
  command.set("oneOf", std::move(forms));
  schemas.set("Command", std::move(command));
  return schemas;
}

Value request_schema(const Route& route) {
  if (!route.body_schema.empty()) return schema_ref(route.body_schema);
  Object properties;
  Array required;
  for (const RouteField& field : route.fields) {
    properties.push_back(
        {std::string(field.name), Object{{"type", "string"}, {"description", field.help}}});
    if (field.required) required.emplace_back(field.name);
  }
  return object_schema(std::move(properties), std::move(required));
}

Value content_of(std::string_view media_type, Value schema) {
  return Object{{std::string(media_type), Object{{"schema", std::move(schema)}}}};
}

Value responses_of(const Route& route) {
  Value success = Object{{"description", "Success"}};
  if (!route.answer_type.empty()) {
    const Value schema = route.answer_schema.empty() ? Object{} : schema_ref(route.answer_schema);
    success.set("content", content_of(route.answer_type, schema));
  }
  const Object failure{{"description", "The request failed"},
                       {"content", content_of("application/json", schema_ref("Failure"))}};
  return Object{{std::to_string(route.status), std::move(success)}, {"default", failure}};
}

Array parameters_of(const Route& route) {
  Array parameters;
  for (const RouteField& field : route.fields) {
    parameters.emplace_back(Object{{"name", field.name},
                                   {"in", "query"},
                                   {"required", field.required},
                                   {"description", field.help},
                                   {"schema", Object{{"type", "string"}}}});
  }
  return parameters;
}

Value operation_of(const Route& route) {
  Value operation = Object{{"operationId", route.operation}, {"summary", route.summary}};
  if (route.needs_token) operation.set("security", Array{Value(Object{{"token", Array{}}})});
  if (const auto braced = route.path.substr(route.fixed_path().size()); !braced.empty()) {
    const Value parameter = Object{{"name", braced.substr(1, braced.size() - 2)},
                                   {"in", "path"},
                                   {"required", true},
                                   {"schema", Object{{"type", "string"}}}};
    operation.set("parameters", Array{parameter});
  }
  if (route.method == "POST") {
    operation.set("requestBody",
                  Object{{"required", true},
                         {"content", content_of("application/json", request_schema(route))}});
  } else if (!route.fields.empty()) {
    operation.set("parameters", parameters_of(route));
  }
  operation.set("responses", responses_of(route));
  return operation;
}

}  // namespace

Value openapi_document(std::span<const Route> routes, const VerbTable& verbs) {
  Value paths;
  for (const Route& route : routes) {
    paths.set(route.path, Object{{route.method == "POST" ? "post" : "get", operation_of(route)}});
  }
  const Object bearer{{"type", "http"}, {"scheme", "bearer"}};
  return Object{{"openapi", "3.1.0"},
                {"info", Object{{"title", "Labyrinth"}, {"version", LABYRINTH_VERSION}}},
                {"paths", std::move(paths)},
                {"components", Object{{"schemas", all_schemas(verbs)},
                                      {"securitySchemes", Object{{"token", bearer}}}}}};
}

}  // namespace labyrinth

#include "server/route.hpp"

#include "server/responses.hpp"

namespace labyrinth {
namespace {

Result<Value> query_of(const Route& route, const net::Request& request) {
  Value query;
  for (const RouteField& field : route.fields) {
    if (auto value = request.parameter(field.name)) query.set(field.name, std::move(*value));
  }
  return query;
}

}  // namespace

void Call::refuse(const Error& error) const {
  respond(error_response(error));
}

bool Call::within(RateLimit& limit, const std::string& key) const {
  const auto allowed = limit.take(key);
  if (allowed) return true;
  net::Response response = error_response(allowed.error());
  const auto wait = std::chrono::ceil<std::chrono::seconds>(limit.interval());
  response.headers.push_back({"Retry-After", std::to_string(wait.count())});
  respond(std::move(response));
  return false;
}

Result<Value> read_fields(const Route& route, const net::Request& request) {
  auto json = route.method == "POST" ? parse_request(request.body) : query_of(route, request);
  if (!json) return json;
  for (const RouteField& field : route.fields) {
    const Value& value = (*json)[field.name];
    if (value.is_null()) {
      if (field.required) return fail("bad_request", R"(The request needs "{}".)", field.name);
    } else if (!value.as<std::string>()) {
      return fail("bad_request", R"("{}" must be a string.)", field.name);
    }
  }
  return json;
}

}  // namespace labyrinth

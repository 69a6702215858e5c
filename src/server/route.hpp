#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "net/http_server.hpp"
#include "server/live_world.hpp"

namespace labyrinth {

/// A request on its way to an answer.
struct Call {
  std::string address;    ///< For rate limits.
  bool is_local = false;  ///< From this machine, and through no proxy.
  std::string token;
  Caller caller;  ///< Only on a route that needs a token.
  Value body;
  std::string parameter;  ///< What stood for the `{name}` at the end of the route's path.
  net::Responder respond;

  bool has(std::string_view field) const { return !body[field].is_null(); }
  std::string text(std::string_view field) const { return std::string(body[field].text()); }

  void refuse(const Error& error) const;

  /// Whether the limit allows this call; if not, it has been answered.
  bool within(RateLimit& limit, const std::string& key) const;
};

using CallPtr = std::shared_ptr<Call>;

/// A string in the body of a POST, or the query of a GET.
struct RouteField {
  std::string_view name;
  bool required = true;
  std::string_view help;
};

/// Declares a route once, for dispatch, for checking bodies and for the OpenAPI document.
struct Route {
  std::string_view method;
  std::string_view path;
  std::string_view operation;
  std::string_view summary;
  bool needs_token = false;
  std::vector<RouteField> fields;
  std::string_view body_schema;  ///< Instead of `fields`, if the handler checks the body.
  int status = 200;
  std::string_view answer_schema;
  std::string_view answer_type = "application/json";
  std::function<void(const CallPtr&)> handler;

  /// The path without its `{name}`, if it ends in one.
  std::string_view fixed_path() const { return path.substr(0, path.find('{')); }
  bool matches(std::string_view asked) const {
    return path.ends_with('}') ? asked.starts_with(fixed_path()) : asked == path;
  }
};

/// What a request says, checked against the route's fields. The error's code is `bad_request`.
Result<Value> read_fields(const Route& route, const net::Request& request);

}  // namespace labyrinth

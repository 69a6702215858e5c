#include "server/router.hpp"

#include <algorithm>

#include "server/responses.hpp"

namespace labyrinth {
namespace {

net::Response wrong_method(std::string_view allowed) {
  auto response = error_response(
      {"method_not_allowed", fmt::format("This address takes only {} requests.", allowed)});
  response.headers.push_back({"Allow", allowed == "GET" ? "GET, HEAD" : std::string(allowed)});
  return response;
}

void call_handler(const Route& route, const CallPtr& call, const net::Request& request) {
  auto json = read_fields(route, request);
  if (!json) return call->refuse(json.error());
  call->body = std::move(*json);
  route.handler(call);
}

}  // namespace

void Router::handle(net::Request request, net::Responder respond) {
  ++unanswered_;
  auto counted = [this, respond = std::move(respond)](net::Response response) {
    --unanswered_;
    ++answered_[response.status];
    respond(std::move(response));
  };
  if (draining_) return counted(error_response({"shutting_down", "The server is stopping."}));
  const auto route =
      std::ranges::find_if(routes_, [&](const Route& each) { return each.matches(request.path); });
  if (route == routes_.end()) return counted(page_response(request));
  if (route->method != request.method) return counted(wrong_method(route->method));
  dispatch(*route, std::move(request), std::move(counted));
}

void Router::dispatch(const Route& route, net::Request request, net::Responder respond) {
  const auto call = std::make_shared<Call>();
  call->address = proxies_.client_address(request);
  call->is_local = proxies_.is_local(request);
  call->token = bearer_token(request);
  call->parameter = request.path.substr(route.fixed_path().size());
  call->respond = std::move(respond);
  if (!call->within(limit_, call->address)) return;
  if (!route.needs_token) return call_handler(route, call, request);

  if (call->token.empty()) {
    return call->refuse({"unauthorized", "This needs the header Authorization: Bearer TOKEN."});
  }
  world_.identify(call->token, [&route, call, request = std::move(request)](Result<Caller> caller) {
    if (!caller) return call->refuse(caller.error());
    call->caller = std::move(*caller);
    call_handler(route, call, request);
  });
}

net::Response Router::page_response(const net::Request& request) const {
  if (!page_ && request.path == "/") return error_response(page_.error());
  auto response = page_ ? page_->serve(request) : std::nullopt;
  if (!response) {
    return error_response(
        {"not_found", "Nothing is at this address. /api/v1/openapi.json lists the routes."});
  }
  return request.method == "GET" ? std::move(*response) : wrong_method("GET");
}

void Router::write_metrics(MetricsText& out) const {
  out.heading("http_responses_total", "counter", "Responses to well-formed HTTP requests.");
  for (const auto& [status, count] : answered_) {
    out.sample(fmt::format(R"(http_responses_total{{status="{}"}})", status),
               static_cast<double>(count));
  }
}

}  // namespace labyrinth

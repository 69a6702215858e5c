#include "server/responses.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "engine/reply.hpp"

namespace labyrinth {
namespace {

int status_of(std::string_view code) {
  static constexpr std::pair<std::string_view, int> statuses[] = {{"bad_request", 400},
                                                                  {"bad_name", 400},
                                                                  {"bad_password", 400},
                                                                  {"unauthorized", 401},
                                                                  {"wrong_password", 403},
                                                                  {"bad_claim", 403},
                                                                  {"bad_code", 403},
                                                                  {"not_found", 404},
                                                                  {"method_not_allowed", 405},
                                                                  {"name_taken", 409},
                                                                  {"rate_limited", 429},
                                                                  {"store_failed", 503},
                                                                  {"busy", 503},
                                                                  {"no_page", 503},
                                                                  {"shutting_down", 503},
                                                                  {"upgrade_required", 426},
                                                                  {"no_picture", 404}};
  for (const auto& [known, status] : statuses) {
    if (known == code) return status;
  }
  return 500;
}

}  // namespace

Result<Value> parse_request(std::string_view text) {
  if (!is_utf8(text)) return fail("bad_request", "The request is not valid UTF-8.");
  auto json = parse_json(text);
  if (!json) return fail("bad_request", "The request is not valid JSON: {}", json.error().message);
  if (!json->as<Value::Object>()) return fail("bad_request", "The request must be a JSON object.");
  return std::move(*json);
}

net::Response json_response(int status, std::string json) {
  return {status,
          {{"Content-Type", "application/json"},
           {"Cache-Control", "no-store"},
           {"X-Content-Type-Options", "nosniff"}},
          std::move(json)};
}

net::Response error_response(int status, const Error& error) {
  auto response = json_response(status, R"({"ok":false,"error":)" + to_json(error) + "}");
  if (status == 401) response.headers.push_back({"WWW-Authenticate", "Bearer"});
  return response;
}

net::Response error_response(const Error& error) {
  return error_response(status_of(error.code), error);
}

bool is_failure(const Error& error) {
  return error.code == "store_failed" || error.code == "internal";
}

}  // namespace labyrinth

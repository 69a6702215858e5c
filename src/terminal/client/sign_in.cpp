#include "terminal/client/sign_in.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "net/client.hpp"

namespace labyrinth::terminal {
namespace {

Result<std::string> ask_for_token(const std::string& server, std::string_view route,
                                  const Value& body) {
  const auto response = net::http_request(fmt::format("{}/api/v1/{}", server, route), "POST",
                                          {{"Content-Type", "application/json"}}, to_json(body));
  if (!response) return std::unexpected(response.error());
  const Value answer = parse_json(response->body).value_or(Value());
  if (const auto token = answer["token"].text(); !token.empty()) return std::string(token);
  if (const Value& error = answer["error"]; !error["message"].text().empty())
    return fail(error["code"].text(), "{}", error["message"].text());
  return fail("not_a_server", "{} answered {}, and not as Labyrinth does. Check the address.",
              server, response->status);
}

}  // namespace

Result<std::string> server_address(std::string_view given) {
  const std::string folded = fold(trim(given));
  std::string_view host = folded;
  std::string_view scheme;
  if (const size_t end = host.find("://"); end != std::string_view::npos) {
    scheme = host.substr(0, end);
    host.remove_prefix(end + 3);
  }
  host = host.substr(0, host.find_first_of("/?#"));
  if (scheme.empty()) scheme = host.contains(':') && !host.ends_with(":443") ? "http" : "https";
  const auto is_odd = [](unsigned char byte) { return byte <= ' ' || byte == '@' || byte >= 0x7F; };
  if (host.empty() || std::ranges::any_of(host, is_odd) ||
      (scheme != "http" && scheme != "https")) {
    return fail("bad_url", "\"{}\" is not a server's address. Try one like https://example.org.",
                shorten(given, 80));
  }
  return fmt::format("{}://{}", scheme, host);
}

Result<std::string> sign_up(const std::string& server, const std::string& name,
                            const std::string& password) {
  Value body = Value::Object{{"name", name}};
  if (!password.empty()) body.set("password", password);
  return ask_for_token(server, "accounts", body);
}

Result<std::string> sign_in(const std::string& server, const std::string& name,
                            const std::string& password) {
  return ask_for_token(server, "sessions", Value::Object{{"name", name}, {"password", password}});
}

Result<std::string> redeem_code(const std::string& server, const std::string& code) {
  return ask_for_token(server, "links", Value::Object{{"code", code}});
}

}  // namespace labyrinth::terminal

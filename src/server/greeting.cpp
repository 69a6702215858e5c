#include "server/greeting.hpp"

namespace labyrinth {
namespace {

std::string port_of(const Greeting& greeting) {
  return greeting.bound.substr(greeting.bound.rfind(':') + 1);
}

std::string who_can_connect(const Greeting& greeting) {
  constexpr std::string_view proxy_advice =
      "put a reverse proxy with TLS in front and add --public-url https://YOUR.DOMAIN";
  if (!greeting.public_url.empty()) {
    return fmt::format(
        "Anyone who can reach that address can join. It must lead to http://{},\n"
        "WebSockets included.\n",
        greeting.bound);
  }
  if (greeting.loopback) {
    return fmt::format(
        "Only this machine can connect. To let friends in,\n"
        "  on your own network: add --listen 0.0.0.0:{} and give them this machine's address\n"
        "  over the internet: {}\n",
        port_of(greeting), proxy_advice);
  }
  return fmt::format(
      "Anyone who can reach this machine on port {} can join, and nothing is encrypted.\n"
      "Beyond your own network, {}\n",
      port_of(greeting), proxy_advice);
}

}  // namespace

std::string address_to_open(const Greeting& greeting) {
  if (!greeting.public_url.empty()) return greeting.public_url;
  // No browser opens the address that stands for all of them.
  if (greeting.bound.starts_with("0.0.0.0:")) return "http://127.0.0.1:" + port_of(greeting);
  if (greeting.bound.starts_with("[::]:")) return "http://[::1]:" + port_of(greeting);
  return "http://" + greeting.bound;
}

Result<std::string> tidy_public_url(std::string_view url) {
  if (url.empty()) return "";
  const std::string_view root = url.ends_with('/') ? url.substr(0, url.size() - 1) : url;
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (!root.starts_with(scheme)) continue;
    const std::string_view host = root.substr(scheme.size());
    if (!host.empty() && host.find_first_of("/?# ") == std::string_view::npos) {
      return std::string(root);
    }
  }
  return fail("bad_url",
              R"(--public-url "{}" must be like https://example.org, with no path after the host.)",
              url);
}

std::string to_string(const Greeting& greeting) {
  const std::string address = address_to_open(greeting);
  std::string text = fmt::format("Labyrinth is open at {}\n\n", address);
  text += who_can_connect(greeting) + "\n";
  if (greeting.seeded) {
    text += "Warning: this world's secret came from --seed, so its dice can be foretold.\n\n";
  }
  if (!greeting.rate_limits) text += "Warning: rate limits are off.\n\n";
  if (!greeting.appointed.empty()) text += greeting.appointed + " is a moderator.\n";
  text += fmt::format("This link makes a moderator of the first to use it:\n  {}{}\n\n", address,
                      greeting.claim_link);
  return text + "Ctrl+C stops the server. Every move is saved as it is made.\n";
}

}  // namespace labyrinth

#include "server/proxies.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace labyrinth {
namespace {

constexpr size_t address_bits = 128;
constexpr std::array<uint8_t, 12> ipv4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

bool is_ipv4(std::span<const uint8_t> address) {
  return std::ranges::equal(address.first(ipv4_prefix.size()), ipv4_prefix);
}

bool is_loopback(std::span<const uint8_t> address) {
  if (is_ipv4(address)) return address[ipv4_prefix.size()] == 127;
  return std::ranges::equal(address, in6addr_loopback.s6_addr);
}

}  // namespace

std::optional<TrustedProxies::Address> TrustedProxies::parse_address(std::string_view text) {
  const std::string whole = (text.contains(':') ? "" : "::ffff:") + std::string(text);
  Address address{};
  if ((!text.contains(':') && !text.contains('.')) ||
      inet_pton(AF_INET6, whole.c_str(), address.data()) != 1) {
    return std::nullopt;
  }
  return address;
}

Result<TrustedProxies> TrustedProxies::parse(std::span<const std::string> networks) {
  TrustedProxies proxies;
  for (const std::string_view text : networks) {
    const std::string_view host = text.substr(0, text.find('/'));
    const auto address = parse_address(host);
    const size_t widest = host.contains(':') ? address_bits : 32;
    size_t bits = widest;
    bool sound = address.has_value();
    if (host != text) {
      const auto [end, error] = std::from_chars(text.begin() + host.size() + 1, text.end(), bits);
      sound = sound && error == std::errc() && end == text.end() && bits <= widest;
    }
    if (!sound) {
      return fail("bad_address", R"(--trusted-proxy "{}" must be like 10.0.0.5 or 10.0.0.0/8.)",
                  printable(text));
    }
    proxies.networks_.push_back({*address, address_bits - widest + bits});
  }
  return proxies;
}

bool TrustedProxies::includes(const Address& address) const {
  return std::ranges::any_of(networks_, [&](const Network& network) {
    for (size_t bit = 0; bit < network.bits; ++bit) {
      if ((address.at(bit / 8) ^ network.address.at(bit / 8)) & (0x80 >> bit % 8)) return false;
    }
    return true;
  });
}

std::string TrustedProxies::client_address(const net::Request& request) const {
  auto client = parse_address(request.peer);
  if (!client) return request.peer;
  std::vector<std::string_view> hops;
  for (const auto& [name, value] : request.headers) {
    if (!networks_.empty() && fold(name) == "x-forwarded-for")
      std::ranges::copy(split(value, ','), std::back_inserter(hops));
  }
  for (; includes(*client) && !hops.empty(); hops.pop_back()) {
    const auto earlier = parse_address(trim(hops.back()));
    if (!earlier) break;
    client = earlier;
  }

  std::array<char, INET6_ADDRSTRLEN> text{};
  if (is_ipv4(*client))
    return inet_ntop(AF_INET, &client->at(ipv4_prefix.size()), text.data(), text.size());
  if (!is_loopback(*client)) std::ranges::fill(std::span(*client).subspan(8), 0);
  return inet_ntop(AF_INET6, client->data(), text.data(), text.size());
}

bool TrustedProxies::is_local(const net::Request& request) const {
  const auto peer = parse_address(request.peer);
  return peer && is_loopback(*peer) && !includes(*peer) &&
         request.header("X-Forwarded-For").empty() && request.header("Forwarded").empty();
}

}  // namespace labyrinth

#pragma once

#include <array>
#include <span>

#include "base/result.hpp"
#include "net/http.hpp"

namespace labyrinth {

/// The reverse proxies whose word on a client's address is believed.
class TrustedProxies {
 public:
  /// Each is an address or a network, such as `10.0.0.0/8`. The error's code is `bad_address`.
  static Result<TrustedProxies> parse(std::span<const std::string> networks);

  /// The address that a request counts against: for IPv6, its /64 network. Each proxy adds its own
  /// peer to the end of `X-Forwarded-For`, so it is the last there that is not a proxy's.
  std::string client_address(const net::Request& request) const;

  /// Whether it surely comes from this machine, and not through it.
  bool is_local(const net::Request& request) const;

 private:
  using Address = std::array<uint8_t, 16>;  ///< IPv4 is mapped into IPv6.

  struct Network {
    Address address{};
    size_t bits = 0;
  };

  static std::optional<Address> parse_address(std::string_view text);
  bool includes(const Address& address) const;

  std::vector<Network> networks_;
};

}  // namespace labyrinth

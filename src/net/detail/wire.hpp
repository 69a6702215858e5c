#pragma once

#include "base/result.hpp"
#include "net/http.hpp"

namespace labyrinth::net {

struct HostAndPort {
  std::string host;  ///< Without brackets.
  std::optional<uint16_t> port;
};

/// Reads `host`, `host:port` or `[IPv6]:port`.
std::optional<HostAndPort> split_authority(std::string_view text);

struct Url {
  std::string authority;  ///< As written, for the Host header.
  std::string host;
  uint16_t port = 0;
  std::string target;
  bool secure = false;
};

Result<Url> parse_url(std::string_view text);

/// Fills in the path and query from a request line's target; false if that is malformed.
bool read_target(std::string_view target, Request& request);

bool equal_ignoring_case(std::string_view one, std::string_view other);

/// Fails if a header could not be sent as it is.
Result<> check_headers(const Headers& headers);

Result<std::string> format_request(const Url& url, std::string_view method, const Headers& headers,
                                   std::string_view body, bool keep_alive);

/// The headers must have passed `check_headers`.
std::string format_response(const Response& response, bool keep_alive, bool with_body);

}  // namespace labyrinth::net

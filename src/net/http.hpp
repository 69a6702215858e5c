#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace labyrinth::net {

struct Header {
  std::string name;
  std::string value;
};

using Headers = std::vector<Header>;

/// The value of the first header of that name, in any case; empty if there is none.
std::string_view find_header(const Headers& headers, std::string_view name);

struct Request {
  std::string method;  ///< A HEAD arrives as GET; the server leaves out the response's body.
  std::string path;    ///< Percent-decoded, so it may hold `..` or any byte but NUL.
  std::string query;   ///< As sent, without the `?`.
  Headers headers;
  std::string body;
  std::string peer;  ///< The client's IP address, without a port.

  std::string_view header(std::string_view name) const { return find_header(headers, name); }

  /// The decoded value of a parameter of the query.
  std::optional<std::string> parameter(std::string_view name) const;
};

struct Response {
  int status = 200;
  Headers headers;  ///< The server adds Content-Length, Connection and Date.
  std::string body;

  std::string_view header(std::string_view name) const { return find_header(headers, name); }
};

/// Nothing if an escape is malformed or stands for NUL.
std::optional<std::string> percent_decode(std::string_view text);

}  // namespace labyrinth::net

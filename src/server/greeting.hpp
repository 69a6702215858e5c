#pragma once

#include <string>

#include "base/result.hpp"

namespace labyrinth {

/// What the host is told as the server starts.
struct Greeting {
  std::string bound;  ///< `HOST:PORT`.
  bool loopback = true;
  std::string public_url;  ///< Without a final slash.
  std::string claim_link;  ///< From the first slash.
  std::string appointed;   ///< The account that `--moderator` found.
  bool seeded = false;
  bool rate_limits = true;
};

/// Without its final slash. Fails unless it is empty or the root of an HTTP site.
Result<std::string> tidy_public_url(std::string_view url);

/// Without a final slash.
std::string address_to_open(const Greeting& greeting);

/// The address to open comes first.
std::string to_string(const Greeting& greeting);

}  // namespace labyrinth

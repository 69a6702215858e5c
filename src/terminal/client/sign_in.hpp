#pragma once

#include <string>

#include "base/result.hpp"

/// The ways of getting a token from a server. Each blocks, and an error is the server's own.
namespace labyrinth::terminal {

/// `example.org`, `localhost:7777` or a page's whole address, as `scheme://host[:port]`. With no
/// scheme it is https, unless a port is given.
Result<std::string> server_address(std::string_view given);

/// An empty password makes a guest.
Result<std::string> sign_up(const std::string& server, const std::string& name,
                            const std::string& password);
Result<std::string> sign_in(const std::string& server, const std::string& name,
                            const std::string& password);
Result<std::string> redeem_code(const std::string& server, const std::string& code);

}  // namespace labyrinth::terminal

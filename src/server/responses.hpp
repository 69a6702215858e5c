#pragma once

#include "base/result.hpp"
#include "base/value.hpp"
#include "net/http.hpp"

namespace labyrinth {

/// Of a request's body or a message on the stream.
inline constexpr size_t max_request_bytes = 1 << 20;

/// The error's code is `bad_request`.
Result<Value> parse_request(std::string_view text);

net::Response json_response(int status, std::string json);

net::Response error_response(int status, const Error& error);

/// With the status that goes with the error's code.
net::Response error_response(const Error& error);

/// Whether a refusal is the server's failure, rather than the game's answer.
bool is_failure(const Error& error);

}  // namespace labyrinth

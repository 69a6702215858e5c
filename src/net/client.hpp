#pragma once

#include <functional>

#include "base/result.hpp"
#include "net/event_loop.hpp"
#include "net/http.hpp"
#include "net/socket.hpp"

namespace labyrinth::net {

/// Makes one request to an `http://` URL on a connection of its own, and blocks until the response
/// is whole (at most 64 MiB). Any status is a success. Fails with the code `bad_url`,
/// `bad_request`, `cannot_connect`, `timeout` or `bad_response`. The timeout does not cut short the
/// system's look-up of a host name.
Result<Response> http_request(std::string_view url, std::string_view method = "GET",
                              const Headers& headers = {}, std::string_view body = {},
                              Duration timeout = std::chrono::seconds(10));

/// Opens a WebSocket to a `ws://` (or `http://`) URL. `on_open` is called once, from the loop, and
/// should set the socket's callbacks. The codes of failure are `bad_url`, `bad_request`,
/// `cannot_connect`, `timeout` and `upgrade_refused`.
void connect_socket(EventLoop& loop, std::string_view url, const Headers& headers,
                    std::function<void(Result<SocketPtr>)> on_open,
                    const SocketLimits& limits = {});

}  // namespace labyrinth::net

#pragma once

#include <functional>

#include "base/result.hpp"
#include "net/event_loop.hpp"
#include "net/http.hpp"
#include "net/socket.hpp"

namespace labyrinth::net {

struct ClientLimits {
  /// To one host. Further requests wait their turn.
  size_t connections = 8;
  size_t body_bytes = size_t{64} * 1024 * 1024;
  /// From when a request has a connection, or begins to open one, until its response is whole.
  Duration timeout = std::chrono::seconds(10);
  /// How long a connection is kept for the next request.
  Duration idle = std::chrono::seconds(50);
};

/// Makes requests to `http://` and `https://` URLs, and keeps its connections for the next.
/// Destroying it drops them, and nobody is called back afterwards.
class HttpClient {
 public:
  struct State;
  using Answered = std::function<void(Result<Response>)>;

  HttpClient(EventLoop& loop, const ClientLimits& limits);
  HttpClient(const HttpClient&) = delete;
  ~HttpClient();

  /// `on_answer` is called once, from the loop. Any status is a success, and nothing is sent twice.
  /// The codes of failure are `bad_url`, `bad_request`, `cannot_connect`, `tls_refused`, `timeout`
  /// and `bad_response`.
  void send(std::string_view url, std::string_view method, const Headers& headers,
            std::string_view body, Answered on_answer);

 private:
  std::shared_ptr<State> state_;
};

/// Makes one request on a connection of its own, and blocks until the response is whole. The
/// timeout does not cut short the system's look-up of a host name.
Result<Response> http_request(std::string_view url, std::string_view method = "GET",
                              const Headers& headers = {}, std::string_view body = {},
                              Duration timeout = std::chrono::seconds(10));

/// Opens a WebSocket to a `ws://` or `wss://` (or `http://`, `https://`) URL. `on_open` is called
/// once, from the loop, and should set the socket's callbacks. The codes of failure are `bad_url`,
/// `bad_request`, `cannot_connect`, `tls_refused`, `timeout` and `upgrade_refused`.
void connect_socket(EventLoop& loop, std::string_view url, const Headers& headers,
                    std::function<void(Result<SocketPtr>)> on_open,
                    const SocketLimits& limits = {});

}  // namespace labyrinth::net

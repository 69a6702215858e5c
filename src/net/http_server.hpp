#pragma once

#include <functional>
#include <memory>

#include "base/result.hpp"
#include "net/event_loop.hpp"
#include "net/http.hpp"
#include "net/socket.hpp"

namespace labyrinth::net {

struct HttpLimits {
  size_t header_bytes = size_t{16} * 1024;  ///< At most 32 KiB.
  size_t body_bytes = size_t{256} * 1024;
  /// WebSockets included. One more is answered with a 503.
  size_t connections = 10'000;
  /// Between requests, and while a client takes none of its response.
  Duration idle = std::chrono::seconds(60);
  /// From the first byte of a request to its last.
  Duration slow_request = std::chrono::seconds(15);
  SocketLimits socket;
};

/// Answers one request, at once or later, on the loop's thread. Only the first call counts, and it
/// is harmless if the client has gone. If every copy is dropped uncalled, the client gets a 500.
using Responder = std::function<void(Response)>;

struct HttpHandlers {
  std::function<void(Request, Responder)> on_request;

  /// Words the server's own refusals; plain text if unset. The codes are `bad_request` (400),
  /// `request_timeout` (408), `body_too_large` (413), `headers_too_large` (431), `internal_error`
  /// (500) and `too_many_connections` (503).
  std::function<Response(int status, const Error& error)> on_error;

  /// Whether to grant a request for a WebSocket; if unset, all are granted provided that
  /// `on_socket` is set. One that is not granted goes to `on_request` like any other request.
  std::function<bool(const Request&)> accepts_socket;

  /// Given each WebSocket once it is open, with the request that asked for it.
  std::function<void(const Request&, SocketPtr)> on_socket;
};

/// HTTP/1.1 and WebSocket. Destroying it drops every connection, and no handler or callback of its
/// sockets is called afterwards.
class HttpServer {
 public:
  struct State;

  /// `address` is `HOST:PORT`, where the host is an IPv4 address, an IPv6 address in brackets or
  /// `localhost`, and port 0 takes any free port. Fails with the code `bad_address`,
  /// `address_in_use` or `cannot_listen`.
  static Result<std::unique_ptr<HttpServer>> listen(EventLoop& loop, std::string_view address,
                                                    const HttpLimits& limits,
                                                    HttpHandlers handlers);

  explicit HttpServer(std::shared_ptr<State> state) : state_(std::move(state)) {}
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  int port() const;

  /// `HOST:PORT` as bound, fit for a URL.
  std::string address() const;

  /// Whether only this machine can connect.
  bool is_loopback() const;

  /// Open now, WebSockets included.
  size_t connections() const;

  /// Frees the port; connections that are open go on.
  void stop_listening();

 private:
  std::shared_ptr<State> state_;
};

/// Lets this process open as many files as the system allows, as the usual 1,024 would limit its
/// connections. Returns the limit now in force. `listen` calls it.
size_t raise_open_file_limit();

}  // namespace labyrinth::net

#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/time.hpp"

namespace labyrinth::net {

struct SocketLimits {
  /// A longer incoming message closes the socket.
  size_t message_bytes = size_t{256} * 1024;
  /// A peer is dropped when more than this waits behind the message being written to it.
  size_t queued_bytes = size_t{1024} * 1024;
  /// A peer is pinged after half of this in silence, and dropped after all of it.
  Duration silence = std::chrono::seconds(60);
  /// For the opening handshake, and again for closing.
  Duration handshake = std::chrono::seconds(10);
};

/// Either end of a WebSocket that carries UTF-8 text. It stays open, whether or not anyone holds
/// it, until one end closes it. No callback is ever called from inside `send` or `close`.
class Socket {
 public:
  virtual ~Socket() = default;

  /// Queues a message. Does nothing once the socket is closing.
  virtual void send(std::string text) = 0;

  /// Sends what is queued and then closes. The peer is told the first 123 bytes of the reason.
  virtual void close(std::string_view reason) = 0;

  /// The same with an application's own close code, from 4000 to 4999.
  virtual void close_with(uint16_t /*code*/, std::string_view reason) { close(reason); }

  virtual bool is_open() const = 0;

  /// The code in the peer's close frame; 0 if it sent none.
  virtual uint16_t peer_code() const { return 0; }

  /// Set these on being given the socket. Both are released when it has closed, so they may hold
  /// it.
  std::function<void(std::string_view text)> on_message;
  /// Called once, whoever closed it and why.
  std::function<void(std::string_view reason)> on_close;
};

using SocketPtr = std::shared_ptr<Socket>;

}  // namespace labyrinth::net

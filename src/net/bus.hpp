#pragma once

#include <functional>
#include <memory>

#include "base/result.hpp"
#include "net/event_loop.hpp"

namespace labyrinth::net {

struct BusAddress {
  std::string urls;   ///< `nats://HOST:PORT` or `tls://HOST:PORT`; several with commas between.
  std::string token;  ///< May be empty.
  std::string subject;
};

/// Fails with the code `bad_url`, and does not repeat the URLs, which may hold a password.
Result<> check_bus_urls(std::string_view urls);

/// Messages to and from everyone else on one NATS subject. Each arrives at most once. It connects
/// in the background, and again whenever it has to. The handlers are called on the loop.
class Bus {
 public:
  struct Handlers {
    std::function<void(std::string_view message)> on_message;
    /// When it has connected, and when it first cannot; `trouble` is empty or says why.
    std::function<void(std::string_view trouble)> on_change;
  };

  Bus(EventLoop& loop, BusAddress address, Handlers handlers);
  Bus(const Bus&) = delete;
  ~Bus();

  /// The message is lost if there is no connection, or if it is over the NATS server's limit.
  void publish(std::string_view message);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace labyrinth::net

#pragma once

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>
#include <thread>

#include "net/client.hpp"
#include "net/http_server.hpp"

namespace labyrinth::net {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::StartsWith;

/// Only a failing test waits this long.
inline constexpr auto patience = 20s;

/// Runs a loop until something stops it.
inline void run_until_stopped(EventLoop& loop) {
  const Timer watchdog = loop.after(patience, [&] {
    ADD_FAILURE() << "Nothing stopped the loop.";
    loop.stop();
  });
  loop.run();
}

/// A server on loopback with a thread of its own, for tests whose client blocks.
class BackgroundServer {
 public:
  explicit BackgroundServer(HttpHandlers handlers, const HttpLimits& limits = {})
      : server_(HttpServer::listen(loop, "127.0.0.1:0", limits, std::move(handlers)).value()),
        thread_([this] { loop.run(); }) {}

  ~BackgroundServer() {
    loop.stop();
    thread_.join();
  }

  int port() const { return server_->port(); }
  std::string url(std::string_view target = "/") const {
    return fmt::format("http://{}{}", server_->address(), target);
  }

  bool settles_at_connections(size_t wanted) {
    for (auto left = Duration(patience); left > 0ms; left -= 5ms) {
      auto count = std::make_shared<std::promise<size_t>>();
      auto counted = count->get_future();
      loop.post([this, count] { count->set_value(server_->connections()); });
      if (counted.get() == wanted) return true;
      std::this_thread::sleep_for(5ms);
    }
    return false;
  }

  EventLoop loop;

 private:
  std::unique_ptr<HttpServer> server_;
  std::thread thread_;
};

/// A bare TCP client, to send what a proper one would not.
class RawClient {
 public:
  RawClient() {
    const timeval timeout{.tv_sec = patience.count()};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
  }
  explicit RawClient(int port) : RawClient() { connect_to(port); }
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient() { ::close(socket_); }

  void connect_to(int port) const {
    const sockaddr_in address{
        AF_INET, htons(static_cast<uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }

  void send(std::string_view bytes) const {
    EXPECT_EQ(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), std::ssize(bytes));
  }

  /// Up to and including `end`; with none, until the server closes.
  std::string receive(std::string_view end = {}) const {
    std::string received;
    for (char byte = 0; end.empty() || !received.ends_with(end); received += byte) {
      const ssize_t size = recv(socket_, &byte, 1, 0);
      EXPECT_GE(size, 0) << "Reset or timed out after: " << received;
      if (size <= 0) break;
    }
    return received;
  }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

}  // namespace labyrinth::net

#pragma once

// Nothing outside src/net includes a header of this folder, as Asio is slow to compile.

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <utility>

#include "net/detail/roster.hpp"
#include "net/event_loop.hpp"

namespace labyrinth::net {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Clock = std::chrono::steady_clock;

// Naming the executor spares each object and operation the cost of a type-erased one.
using Executor = asio::io_context::executor_type;
using Tcp = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Alarm = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

struct EventLoop::Core {
  asio::io_context context{1};
  std::shared_ptr<Roster> client_sockets = std::make_shared<Roster>();
};

inline void close_quietly(Tcp& tcp) {
  ErrorCode ignored;
  tcp.close(ignored);
}

/// Messages are small and awaited, so none should be held back to fill a packet.
inline void send_without_delay(Tcp& tcp) {
  ErrorCode ignored;
  tcp.set_option(asio::ip::tcp::no_delay(true), ignored);
}

}  // namespace labyrinth::net

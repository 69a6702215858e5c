#pragma once

#include <functional>

#include "base/result.hpp"
#include "net/detail/core.hpp"

namespace labyrinth::net {

/// A TCP connection, with or without TLS. Beast sees this one type, so its templates are
/// instantiated once, and only link.cpp compiles Asio's TLS.
class Link {
 public:
  using executor_type = Executor;  // NOLINT(readability-identifier-naming): Asio's name.

  explicit Link(Tcp tcp);
  Link(Link&&) noexcept;
  ~Link();

  /// Starts TLS as a client. The peer's certificate must be trusted by the system and be for
  /// `host`. The link must stay where it is until `on_done`, whose error's code is `tls_refused`.
  void secure(const std::string& host, std::function<void(Result<>)> on_done);

  Tcp& tcp();

  /// The next write will be followed at once by another. It is then held for that one and is done
  /// at once, so that both go in one system call and one turn of the loop.
  void expect_more() { more_ = true; }

  Executor get_executor() { return tcp_.get_executor(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return tcp_.async_read_some(buffers, std::forward<Handler>(handler));
    read_secretly(first_of<asio::mutable_buffer>(buffers), std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (tls_)
      return write_secretly(first_of<asio::const_buffer>(buffers), std::forward<Handler>(handler));
    if (!more_ && held_.empty()) return tcp_.async_send(buffers, std::forward<Handler>(handler));
    const size_t size = asio::buffer_size(buffers);
    held_.resize(held_.size() + size);
    asio::buffer_copy(asio::buffer(held_) + (held_.size() - size), buffers);
    write_held(size, std::forward<Handler>(handler));
  }

 private:
  struct Tls;
  using Moved = std::move_only_function<void(ErrorCode, size_t)>;

  template <class Buffer, class Buffers>
  static Buffer first_of(const Buffers& buffers) {
    const auto end = asio::buffer_sequence_end(buffers);
    for (auto each = asio::buffer_sequence_begin(buffers); each != end; ++each) {
      if (const Buffer buffer(*each); buffer.size() > 0) return buffer;
    }
    return {};
  }

  void read_secretly(asio::mutable_buffer buffer, Moved on_done);
  void write_secretly(asio::const_buffer buffer, Moved on_done);

  void write_held(size_t added, Moved on_done);

  Tcp tcp_;  ///< Given to `tls_` when there is one.
  std::unique_ptr<Tls> tls_;
  bool more_ = false;
  int writes_held_ = 0;
  std::string held_;
};

inline void close_quietly(Link& link) {
  close_quietly(link.tcp());
}

}  // namespace labyrinth::net

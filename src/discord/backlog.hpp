#pragma once

#include <deque>

#include "net/event_loop.hpp"
#include "server/rate_limits.hpp"

namespace labyrinth::discord {

/// Work that gives way to the network. A crowd's interactions all come down one socket, and each
/// must be seen and deferred in time, however long those before it take to play.
class Backlog {
 public:
  static constexpr size_t most_waiting = 5000;

  explicit Backlog(net::EventLoop& loop) : loop_(loop) {}

  bool is_full() const { return jobs_.size() >= most_waiting; }
  void add(std::function<void()> job);

 private:
  void work();
  void pause();

  net::EventLoop& loop_;
  std::deque<std::function<void()>> jobs_;
  bool is_arriving_ = false;
  Instant last_worked_;
  net::Timer timer_;
};

}  // namespace labyrinth::discord

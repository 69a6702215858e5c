#pragma once

#include "habits.hpp"
#include "net/event_loop.hpp"
#include "net/socket.hpp"
#include "tally.hpp"

namespace labyrinth::load {

/// Plays on one stream, a command at a time.
class Player {
 public:
  Player(net::EventLoop& loop, net::SocketPtr socket, Habits habits, Tally& tally);
  Player(const Player&) = delete;

  /// Acts after `delay` and then once a `period`; with no period, as soon as it is answered.
  void begin(Duration delay, Duration period);

 private:
  void receive(std::string_view text);
  void act();

  net::EventLoop& loop_;
  net::SocketPtr socket_;
  Habits habits_;
  Tally& tally_;
  net::Timer pausing_;
  Duration period_{};
  int64_t sent_ = 0;
  std::string verb_;  ///< Of the command that awaits its reply.

  /// When that command was due. Latency counts from here, so a stall cannot hide by delaying it.
  Clock::time_point due_;
};

}  // namespace labyrinth::load

#pragma once

#include "base/dice.hpp"
#include "net/event_loop.hpp"
#include "net/socket.hpp"
#include "tally.hpp"

namespace labyrinth::load {

struct Habits {
  Duration pause{};  ///< The mean, between a reply and the next command.
  double step_percent = 50;
};

/// Plays on one stream, a command at a time: either a step, or one of the actions last offered.
class Player {
 public:
  Player(net::EventLoop& loop, net::SocketPtr socket, Habits habits, Dice dice, Tally& tally);
  Player(const Player&) = delete;

  void begin() { pause(); }

 private:
  void receive(std::string_view text);
  void pause();
  void act();
  Value next_command();

  net::EventLoop& loop_;
  net::SocketPtr socket_;
  Habits habits_;
  Dice dice_;
  Tally& tally_;
  net::Timer pausing_;
  Value offered_;
  int64_t sent_ = 0;
  std::string verb_;  ///< Of the command that awaits its reply.
  Clock::time_point sent_at_;
};

}  // namespace labyrinth::load

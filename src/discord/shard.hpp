#pragma once

#include "discord/wire.hpp"
#include "net/client.hpp"

namespace labyrinth::discord {

struct Event {
  std::string_view name;
  const Value& data;
  bool replayed = false;  ///< It waited while the connection was down, for nobody knows how long.
};

/// One connection to the gateway, kept alive and resumed for as long as Discord allows.
class Shard {
 public:
  struct Hooks {
    std::function<void(const Event&)> on_event;
    /// It has no session, and waits for `identify_at`.
    std::function<void()> on_needing_turn;
    /// Once for each `identify_at`: Identify has been sent, or will not be.
    std::function<void()> on_turn_over;
    std::function<void(std::string cause)> on_fatal;
  };

  Shard(net::EventLoop& loop, std::string token, int number, int count, Hooks hooks);
  Shard(const Shard&) = delete;

  void identify_at(const std::string& url);

  /// Ends the session for good.
  void close();

  bool is_ready() const { return ready_; }

 private:
  void connect(const std::string& url);
  void adopt(const net::SocketPtr& socket, const std::weak_ptr<bool>& wanted);
  void receive(std::string_view text);
  void greet(Duration beat_interval);
  void dispatch(const Value& frame);
  void beat();
  void send(int opcode, Value data);
  void on_closed(uint16_t code, std::string_view reason);
  void reconnect(std::string_view cause);
  void let_go();

  net::EventLoop& loop_;
  std::string token_;
  int number_;
  int count_;
  Hooks hooks_;

  std::string session_;
  std::string resume_url_;
  int64_t sequence_ = 0;
  int failures_ = 0;  ///< Since a heartbeat of a ready connection was acknowledged.
  bool has_turn_ = false;

  std::shared_ptr<bool> attempt_;  ///< The callbacks of an earlier connection find theirs gone.
  net::SocketPtr socket_;
  bool ready_ = false;
  bool acknowledged_ = true;
  Duration beat_interval_{};
  net::Timer heart_;
  net::Timer patience_;
};

}  // namespace labyrinth::discord

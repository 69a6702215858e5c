#pragma once

#include "discord/troubles.hpp"
#include "discord/venue_threads.hpp"
#include "discord/webhooks.hpp"

namespace labyrinth::discord {

struct Post {
  static constexpr size_t longest = 1700;  ///< Of 2,000, which leaves room for a name.

  std::string markdown;
  std::string alias;  ///< Who seems to speak, through a webhook; empty for the bot itself.
  std::string ping;   ///< The one user whom it may ping.
};

/// Posts in order, one message at a time for each destination. What Discord will not take yet is
/// kept and tried again, ever more rarely.
class Outbox {
 public:
  static constexpr size_t most_waiting = 500;
  static constexpr Duration longest_wait = std::chrono::hours(1);

  Outbox(net::EventLoop& loop, Rest& rest, VenueThreads& threads, Troubles& troubles,
         const Application& application)
      : loop_(loop),
        rest_(rest),
        threads_(threads),
        troubles_(troubles),
        webhooks_(rest, application) {}

  void post(const Destination& where, Post post);

  /// Tries again now, as something has changed in the server.
  void nudge(const std::string& guild);

  /// Whether nothing is on its way. What waits to be tried again does not count.
  bool is_idle() const;
  uint64_t dropped() const { return dropped_; }

 private:
  struct Tray {
    Destination where;
    std::deque<Post> waiting;
    std::optional<Post> sending;  ///< The same at every try, as is its nonce.
    std::string nonce;
    Instant first_try;
    int failures = 0;
    bool resting = false;
    net::Timer rest;
  };

  void send_next(Tray& tray);
  void attempt(Tray& tray);
  void send_as_bot(Tray& tray, const std::string& channel);
  void send_as_alias(Tray& tray, const std::string& thread);
  void on_answer(Tray& tray, const std::string& channel, const RestAnswer& answer);
  void try_later(Tray& tray, const RestAnswer& answer);

  net::EventLoop& loop_;
  Rest& rest_;
  VenueThreads& threads_;
  Troubles& troubles_;
  Webhooks webhooks_;
  std::map<std::string, Tray> trays_;  ///< One stays for as long as any callback refers to it.
  uint64_t dropped_ = 0;
};

}  // namespace labyrinth::discord

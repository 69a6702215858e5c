#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "engine/engine.hpp"
#include "net/event_loop.hpp"
#include "server/metrics.hpp"

namespace labyrinth {

/// Someone who follows the world as it happens.
class Onlooker {
 public:
  virtual ~Onlooker() = default;

  /// Sends what has gathered: a new view if the last is stale, and events (JSON objects with commas
  /// between them).
  virtual void catch_up(std::optional<ViewScope> stale, std::string_view events) = 0;
};

/// Who hears which channel. It gathers the news for each onlooker and hands it over in batches.
class Audience {
 public:
  static constexpr Duration batch_period = std::chrono::milliseconds(100);

  /// Time alone changes a view, as breath returns, so each is made anew once in so many batches.
  static constexpr uint64_t batches_per_refresh = 150;

  explicit Audience(net::EventLoop& loop);

  /// An onlooker always hears its agent's own channel, and must leave before it is destroyed.
  void join(Onlooker& onlooker, const AgentId& agent);
  void listen(Onlooker& onlooker, std::vector<Channel> channels);
  void leave(Onlooker& onlooker);

  /// `stirred_at` tells when each channel was, so that a view made since is not made again.
  void hear(const News& news, const std::function<Moment(const Channel&)>& stirred_at);

  /// The onlooker has been sent a whole view of this moment.
  void note_shown(Onlooker& onlooker, Moment moment);

  /// Takes every view to be stale as of this moment.
  void refresh_all(Moment moment);

  void write_metrics(MetricsText& out) const;

  /// The events gathered for one onlooker, ahead of its batch.
  std::string take_events(Onlooker& onlooker);

 private:
  struct Seat {
    Onlooker* onlooker = nullptr;
    AgentId agent;
    uint64_t refresh_turn = 0;
    std::vector<Channel> channels;  ///< Sorted.
    std::optional<ViewScope> stale;
    Moment stale_at = 0;
    Moment shown_at = 0;
    std::string events;
    bool due = false;
    std::chrono::steady_clock::time_point due_since;
  };

  void tune(Seat& seat, std::vector<Channel> channels);
  void mark_stale(Seat& seat, ViewScope scope, Moment moment);
  void mark_due(Seat& seat);
  void begin_batch();
  void continue_batch();

  net::EventLoop& loop_;
  std::unordered_map<Onlooker*, Seat> seats_;
  std::unordered_map<Channel, std::unordered_set<Seat*>> listeners_;
  std::deque<Onlooker*> due_;
  size_t left_in_batch_ = 0;  ///< From the front of `due_`.
  uint64_t batches_ = 0;
  uint64_t joined_ = 0;
  LatencyHistogram delays_;
  net::Timer batcher_;
  net::Timer next_slice_;
};

}  // namespace labyrinth

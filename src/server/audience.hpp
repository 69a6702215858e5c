#pragma once

#include <array>
#include <boost/unordered/unordered_flat_set.hpp>
#include <deque>
#include <unordered_map>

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

/// Who hears which channel. News is kept with its channel, so that it costs the same in any
/// crowd, and is handed to each onlooker in batches.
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
  using Clock = std::chrono::steady_clock;
  struct Seat;

  struct Event {
    uint64_t number = 0;  ///< Among those of all channels.
    std::string json;
    AgentId except;
    Channel muting;
  };

  /// A channel that somebody hears.
  struct Gallery {
    boost::unordered_flat_set<Seat*> seats;
    Moment stirred_at = 0;
    std::deque<Event> events;
    size_t event_bytes = 0;
    std::optional<Clock::time_point> news_since;  ///< Unless its seats are due for all of it.

    void add_event(Event event);
    void drop_oldest_event();
  };

  struct Seat {
    Onlooker* onlooker = nullptr;
    AgentId agent;
    uint64_t refresh_turn = 0;
    std::vector<Channel> channels;  ///< Sorted.
    std::vector<Gallery*> galleries;
    const Gallery* own = nullptr;
    std::optional<Moment> refresh_at;  ///< It needs a whole view, no older than this.
    Moment shown_at = 0;
    Moment surveyed_at = 0;
    uint64_t heard = 0;  ///< The number of the last event gathered.
    std::string events;
    bool due = false;
    Clock::time_point due_since;
  };

  void tune(Seat& seat, std::vector<Channel> channels);
  Gallery* gallery_with_news(const Channel& channel);
  void gather_events(Seat& seat) const;
  void refresh(Seat& seat, Moment moment);
  void mark_due(Seat& seat, Clock::time_point since);
  void call_seats(Gallery& gallery);
  void serve(Seat& seat);
  void begin_batch();
  void continue_batch();

  net::EventLoop& loop_;
  std::unordered_map<Onlooker*, Seat> seats_;
  std::array<boost::unordered_flat_set<Seat*>, batches_per_refresh> by_refresh_turn_;
  std::unordered_map<Channel, Gallery> galleries_;
  std::vector<Channel> with_news_;
  uint64_t events_ = 0;
  std::deque<Onlooker*> due_;
  size_t left_in_batch_ = 0;  ///< From the front of `due_`.
  Clock::time_point sliced_at_;
  uint64_t batches_ = 0;
  uint64_t joined_ = 0;
  LatencyHistogram delays_;
  net::Timer batcher_;
  net::Timer next_slice_;
};

}  // namespace labyrinth

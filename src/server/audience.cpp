#include "server/audience.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "game/accounts/muting.hpp"

namespace labyrinth {
namespace {

/// A crowd's views are made this much at a time, with as long a rest between, so that commands
/// never wait behind them all. Onlookers fall behind instead.
constexpr Duration batch_slice = std::chrono::milliseconds(1);

/// In one batch for one onlooker. Any more is a din that nobody could read, and is dropped.
constexpr size_t max_event_bytes = 256 << 10;

}  // namespace

Audience::Audience(net::EventLoop& loop)
    : loop_(loop), batcher_(loop.every(batch_period, [this] { begin_batch(); })) {}

void Audience::join(Onlooker& onlooker, const AgentId& agent) {
  seats_[&onlooker] = {&onlooker, agent, joined_++ % batches_per_refresh};
  listen(onlooker, {});
}

void Audience::listen(Onlooker& onlooker, std::vector<Channel> channels) {
  Seat& seat = seats_.at(&onlooker);
  channels.push_back(channel_of(seat.agent));
  std::ranges::sort(channels);
  channels.erase(std::ranges::unique(channels).begin(), channels.end());
  tune(seat, std::move(channels));
}

void Audience::leave(Onlooker& onlooker) {
  const auto seat = seats_.find(&onlooker);
  if (seat == seats_.end()) return;
  tune(seat->second, {});
  seats_.erase(seat);
}

void Audience::tune(Seat& seat, std::vector<Channel> channels) {
  if (channels == seat.channels) return;
  for (const Channel& channel : seat.channels) {
    const auto heard = listeners_.find(channel);
    heard->second.erase(&seat);
    if (heard->second.empty()) listeners_.erase(heard);
  }
  seat.channels = std::move(channels);
  for (const Channel& channel : seat.channels) listeners_[channel].insert(&seat);
}

void Audience::hear(const News& news, const std::function<Moment(const Channel&)>& stirred_at) {
  for (const Channel& channel : news.stirred) {
    const auto heard = listeners_.find(channel);
    if (heard == listeners_.end()) continue;
    // An agent's own channel has no listeners but that agent's.
    const bool own = channel == channel_of((*heard->second.begin())->agent);
    const Moment moment = stirred_at(channel);
    for (Seat* seat : heard->second) {
      if (seat->shown_at < moment)
        mark_stale(*seat, own ? ViewScope::whole : ViewScope::surroundings, moment);
    }
  }
  for (const Notice& notice : news.notices) {
    const auto heard = listeners_.find(notice.channel);
    if (heard == listeners_.end()) continue;
    const std::string event = to_json(notice);
    const auto muters = listeners_.find(muting_of(notice));
    for (Seat* seat : heard->second) {
      if (seat->agent == notice.except || seat->events.size() > max_event_bytes) continue;
      if (muters != listeners_.end() && muters->second.contains(seat)) continue;
      if (!seat->events.empty()) seat->events += ',';
      seat->events += event;
      mark_due(*seat);
    }
  }
}

std::string Audience::take_events(Onlooker& onlooker) {
  return std::exchange(seats_.at(&onlooker).events, {});
}

void Audience::note_shown(Onlooker& onlooker, Moment moment) {
  Seat& seat = seats_.at(&onlooker);
  seat.shown_at = moment;
  if (seat.stale_at <= moment) seat.stale.reset();
}

void Audience::refresh_all(Moment moment) {
  for (auto& [onlooker, seat] : seats_) mark_stale(seat, ViewScope::whole, moment);
}

void Audience::write_metrics(MetricsText& out) const {
  delays_.write(out, "onlooker_delay_seconds",
                "From a change until an onlooker's turn to be told.");
}

void Audience::mark_stale(Seat& seat, ViewScope scope, Moment moment) {
  seat.stale_at = std::max(seat.stale_at, moment);
  if (seat.stale != ViewScope::whole) seat.stale = scope;
  mark_due(seat);
}

void Audience::mark_due(Seat& seat) {
  if (std::exchange(seat.due, true)) return;
  seat.due_since = std::chrono::steady_clock::now();
  due_.push_back(seat.onlooker);
}

void Audience::begin_batch() {
  const uint64_t turn = batches_++ % batches_per_refresh;
  for (auto& [onlooker, seat] : seats_) {
    if (seat.refresh_turn == turn) mark_stale(seat, ViewScope::whole, 0);
  }
  left_in_batch_ = due_.size();
  continue_batch();
}

void Audience::continue_batch() {
  const auto slice_ends = std::chrono::steady_clock::now() + batch_slice;
  while (left_in_batch_ > 0) {
    if (std::chrono::steady_clock::now() >= slice_ends) {
      next_slice_ = loop_.after(batch_slice, [this] { continue_batch(); });
      return;
    }
    --left_in_batch_;
    const auto found = seats_.find(due_.front());
    due_.pop_front();
    if (found == seats_.end()) continue;
    Seat& seat = found->second;
    seat.due = false;
    delays_.add(std::chrono::steady_clock::now() - seat.due_since);
    seat.onlooker->catch_up(std::exchange(seat.stale, {}), std::exchange(seat.events, {}));
  }
}

}  // namespace labyrinth

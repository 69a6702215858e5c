#include "server/audience.hpp"

#include <algorithm>
#include <ranges>

#include "base/json.hpp"
#include "base/lists.hpp"
#include "game/accounts/muting.hpp"

namespace labyrinth {
namespace {

/// A crowd's views are made this much at a time, and commands come between, so that they never wait
/// behind them all. Onlookers fall behind instead.
constexpr std::chrono::microseconds shortest_slice(100);

/// However many commands there are, a slice is at least this small a part of the time that they
/// took.
constexpr int commands_share = 64;

/// Waiting in one channel, or for one onlooker. Any more is a din that nobody could read, and is
/// dropped.
constexpr size_t max_event_bytes = 256 << 10;

}  // namespace

Audience::Audience(net::EventLoop& loop)
    : loop_(loop), batcher_(loop.every(batch_period, [this] { begin_batch(); })) {}

void Audience::join(Onlooker& onlooker, const AgentId& agent) {
  Seat& seat = seats_[&onlooker] = {&onlooker, agent, joined_++ % batches_per_refresh};
  by_refresh_turn_.at(seat.refresh_turn).insert(&seat);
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
  by_refresh_turn_.at(seat->second.refresh_turn).erase(&seat->second);
  seats_.erase(seat);
}

void Audience::tune(Seat& seat, std::vector<Channel> channels) {
  if (channels == seat.channels) return;
  gather_events(seat);
  if (!seat.events.empty()) mark_due(seat, Clock::now());
  for (const Channel& channel : seat.channels) {
    if (std::ranges::binary_search(channels, channel)) continue;
    const auto left = galleries_.find(channel);
    left->second.seats.erase(&seat);
    if (left->second.seats.empty()) galleries_.erase(left);
  }
  seat.channels = std::move(channels);
  seat.galleries.clear();
  const Channel own = channel_of(seat.agent);
  for (const Channel& channel : seat.channels) {
    Gallery* gallery = seat.galleries.emplace_back(&galleries_[channel]);
    gallery->seats.insert(&seat);
    if (channel == own) seat.own = gallery;
  }
}

Audience::Gallery* Audience::gallery_with_news(const Channel& channel) {
  const auto found = galleries_.find(channel);
  if (found == galleries_.end()) return nullptr;
  if (!found->second.news_since) {
    found->second.news_since = Clock::now();
    with_news_.push_back(channel);
  }
  return &found->second;
}

void Audience::hear(const News& news, const std::function<Moment(const Channel&)>& stirred_at) {
  for (const Channel& channel : news.stirred) {
    if (Gallery* gallery = gallery_with_news(channel))
      gallery->stirred_at = std::max(gallery->stirred_at, stirred_at(channel));
  }
  for (const Notice& notice : news.notices) {
    for (const Channel& channel : {notice.channel, earshot_of(notice.channel)}) {
      if (Gallery* gallery = gallery_with_news(channel))
        gallery->add_event({++events_, to_json(notice), notice.except, muting_of(notice)});
    }
  }
}

void Audience::Gallery::add_event(Event event) {
  event_bytes += events.emplace_back(std::move(event)).json.size();
  while (event_bytes > max_event_bytes) drop_oldest_event();
}

void Audience::Gallery::drop_oldest_event() {
  event_bytes -= events.front().json.size();
  events.pop_front();
}

void Audience::gather_events(Seat& seat) const {
  std::vector<const Event*> fresh;
  for (const Gallery* gallery : seat.galleries) {
    for (const Event& event : std::views::reverse(gallery->events)) {
      if (event.number <= seat.heard) break;
      if (event.except != seat.agent && !contains(seat.channels, event.muting))
        fresh.push_back(&event);
    }
  }
  seat.heard = events_;
  std::ranges::sort(fresh, {}, &Event::number);
  for (const Event* event : fresh) {
    if (seat.events.size() > max_event_bytes) break;
    seat.events.append(seat.events.empty() ? "" : ",").append(event->json);
  }
}

std::string Audience::take_events(Onlooker& onlooker) {
  Seat& seat = seats_.at(&onlooker);
  gather_events(seat);
  return std::exchange(seat.events, {});
}

void Audience::note_shown(Onlooker& onlooker, Moment moment) {
  Seat& seat = seats_.at(&onlooker);
  seat.shown_at = std::max(seat.shown_at, moment);
  seat.surveyed_at = std::max(seat.surveyed_at, moment);
  if (seat.refresh_at <= moment) seat.refresh_at.reset();
}

void Audience::refresh_all(Moment moment) {
  for (auto& [onlooker, seat] : seats_) refresh(seat, moment);
}

void Audience::write_metrics(MetricsText& out) const {
  delays_.write(out, "onlooker_delay_seconds",
                "From a change until an onlooker's turn to be told.");
}

void Audience::refresh(Seat& seat, Moment moment) {
  seat.refresh_at = std::max(seat.refresh_at.value_or(0), moment);
  mark_due(seat, Clock::now());
}

void Audience::mark_due(Seat& seat, Clock::time_point since) {
  if (std::exchange(seat.due, true)) return;
  seat.due_since = since;
  due_.push_back(seat.onlooker);
}

void Audience::call_seats(Gallery& gallery) {
  const auto since = std::exchange(gallery.news_since, std::nullopt);
  if (!since) return;
  const uint64_t latest = gallery.events.empty() ? 0 : gallery.events.back().number;
  uint64_t heard_by_all = latest;
  for (Seat* seat : gallery.seats) {
    if (seat->shown_at < gallery.stirred_at || seat->heard < latest) mark_due(*seat, *since);
    heard_by_all = std::min(heard_by_all, seat->heard);
  }
  while (!gallery.events.empty() && gallery.events.front().number <= heard_by_all)
    gallery.drop_oldest_event();
}

void Audience::serve(Seat& seat) {
  seat.due = false;
  Moment stirred_at = 0;
  for (const Gallery* gallery : seat.galleries)
    stirred_at = std::max(stirred_at, gallery->stirred_at);
  std::optional<ViewScope> stale;
  if (std::exchange(seat.refresh_at, std::nullopt) || seat.shown_at < seat.own->stirred_at) {
    stale = ViewScope::whole;
    seat.shown_at = std::max(seat.shown_at, stirred_at);
  } else if (seat.surveyed_at < stirred_at) {
    stale = ViewScope::surroundings;
  }
  seat.surveyed_at = std::max(seat.surveyed_at, stirred_at);
  gather_events(seat);
  if (!stale && seat.events.empty()) return;
  delays_.add(Clock::now() - seat.due_since);
  seat.onlooker->catch_up(stale, std::exchange(seat.events, {}));
}

void Audience::begin_batch() {
  for (Seat* seat : by_refresh_turn_.at(batches_++ % batches_per_refresh)) refresh(*seat, 0);
  for (const Channel& channel : std::exchange(with_news_, {})) {
    if (const auto found = galleries_.find(channel); found != galleries_.end())
      call_seats(found->second);
  }
  if (std::exchange(left_in_batch_, due_.size()) > 0) return;
  sliced_at_ = Clock::now();
  continue_batch();
}

void Audience::continue_batch() {
  const auto began = Clock::now();
  const auto slice_ends =
      began + std::max<Clock::duration>(shortest_slice, (began - sliced_at_) / commands_share);
  for (; left_in_batch_ > 0; --left_in_batch_) {
    sliced_at_ = Clock::now();
    if (sliced_at_ >= slice_ends) {
      next_slice_ = loop_.after(Duration(0), [this] { continue_batch(); });
      return;
    }
    const auto found = seats_.find(due_.front());
    due_.pop_front();
    if (found != seats_.end()) serve(found->second);
  }
}

}  // namespace labyrinth

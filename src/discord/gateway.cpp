#include "discord/gateway.hpp"

#include <spdlog/spdlog.h>

namespace labyrinth::discord {
namespace {

/// Discord asks for 5 seconds, as it sees them arrive.
constexpr Duration between_batches{5'300};
constexpr int64_t identifies_in_reserve = 5;
constexpr int64_t most_shards = 1024;

}  // namespace

void Gateway::open() {
  opened_ = true;
  plan_batch();
}

void Gateway::take_share(NodeShare share) {
  share_ = share;
  if (closed_) return;
  hold_share();
  plan_batch();
}

void Gateway::close() {
  closed_ = true;
  timer_.cancel();
  for (const auto& [number, shard] : shards_) shard->close();
}

size_t Gateway::ready_shards() const {
  return static_cast<size_t>(
      std::ranges::count_if(shards_, [](const auto& each) { return each.second->is_ready(); }));
}

// The budget is asked for before every batch, so that restarts count against it too.
void Gateway::plan_batch() {
  if (!opened_ || closed_ || planning_ || !identifying_.empty() ||
      (waiting_.empty() && shard_count_ > 0))
    return;
  planning_ = true;
  const auto wait = std::chrono::ceil<Duration>(std::max(next_batch_, steady_now()) - steady_now());
  timer_ = loop_.after(wait_for_slot(wait), [this] {
    rest_.send({.path = "/gateway/bot"}, [this](const RestAnswer& survey) {
      planning_ = false;
      if (!closed_) start_batch(survey);
    });
  });
}

void Gateway::start_batch(const RestAnswer& survey) {
  if (!survey.ok()) {
    spdlog::warn("Discord: cannot find the gateway: {}", survey.problem);
    return postpone(back_off(failures_++, std::chrono::seconds(2), std::chrono::minutes(5)));
  }
  failures_ = 0;
  if (shard_count_ == 0) {
    shard_count_ =
        static_cast<int>(std::clamp<int64_t>(integer_of(survey.body["shards"]), 1, most_shards));
    hold_share();
  }
  const Value& limit = survey.body["session_start_limit"];
  int64_t spare = integer_of(limit["remaining"]) - identifies_in_reserve;
  if (spare <= 0) {
    const Duration wait = std::max(Duration(integer_of(limit["reset_after"])), Duration(1000));
    spdlog::warn("Discord: the day's connections are nearly spent, so the bot waits {}",
                 in_words(wait));
    return postpone(wait);
  }
  const int64_t concurrency = std::max<int64_t>(1, integer_of(limit["max_concurrency"]));
  std::set<int64_t> keys;
  for (const int number : std::set(waiting_)) {
    if (spare == 0 || !keys.insert(number % concurrency).second) continue;
    --spare;
    identifying_.insert(number);
    waiting_.erase(number);
    shards_.at(number)->identify_at(std::string(survey.body["url"].text()));
  }
}

// Nodes cannot see each other identify, so they take turns by the time of day.
Duration Gateway::wait_for_slot(Duration at_least) const {
  if (share_.nodes == 1) return at_least;
  const Duration round = between_batches * static_cast<int64_t>(share_.nodes);
  const Duration own = between_batches * static_cast<int64_t>(share_.rank);
  const Duration earliest =
      std::chrono::floor<Duration>(std::chrono::system_clock::now().time_since_epoch()) + at_least;
  return at_least + (own + round - earliest % round) % round;
}

void Gateway::hold_share() {
  for (int number = 0; number < shard_count_; ++number) {
    const bool wanted = share_.includes(static_cast<size_t>(number));
    if (wanted == shards_.contains(number)) continue;
    if (wanted) {
      add_shard(number);
      continue;
    }
    shards_.extract(number).mapped()->close();
    waiting_.erase(number);
    identifying_.erase(number);
  }
}

void Gateway::add_shard(int number) {
  const auto wait_for_turn = [this, number] {
    waiting_.insert(number);
    plan_batch();
  };
  const auto end_turn = [this, number] {
    identifying_.erase(number);
    postpone(between_batches);
  };
  shards_[number] =
      std::make_unique<Shard>(loop_, token_, number, shard_count_,
                              Shard::Hooks{on_event, wait_for_turn, end_turn, on_fatal});
  waiting_.insert(number);
}

void Gateway::postpone(Duration wait) {
  next_batch_ = steady_now() + wait;
  plan_batch();
}

}  // namespace labyrinth::discord

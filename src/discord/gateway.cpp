#include "discord/gateway.hpp"

#include <spdlog/spdlog.h>

namespace labyrinth::discord {
namespace {

/// Discord asks for 5 seconds, as it sees them arrive.
constexpr Duration between_batches{5'300};
constexpr int64_t identifies_in_reserve = 5;
constexpr int64_t most_shards = 1024;

}  // namespace

void Gateway::close() {
  closed_ = true;
  timer_.cancel();
  for (const auto& shard : shards_) shard->close();
}

size_t Gateway::ready_shards() const {
  return static_cast<size_t>(std::ranges::count_if(shards_, &Shard::is_ready));
}

// The budget is asked for before every batch, so that restarts count against it too.
void Gateway::plan_batch() {
  if (closed_ || planning_ || identifying_ > 0 || (waiting_.empty() && !shards_.empty())) return;
  planning_ = true;
  const auto wait = std::chrono::ceil<Duration>(std::max(next_batch_, steady_now()) - steady_now());
  timer_ = loop_.after(wait, [this] {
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
  if (shards_.empty()) {
    add_shards(
        static_cast<int>(std::clamp<int64_t>(integer_of(survey.body["shards"]), 1, most_shards)));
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
    ++identifying_;
    waiting_.erase(number);
    shards_[static_cast<size_t>(number)]->identify_at(std::string(survey.body["url"].text()));
  }
}

void Gateway::add_shards(int count) {
  for (int number = 0; number < count; ++number) {
    const auto wait_for_turn = [this, number] {
      waiting_.insert(number);
      plan_batch();
    };
    const auto end_turn = [this] {
      --identifying_;
      postpone(between_batches);
    };
    shards_.push_back(std::make_unique<Shard>(
        loop_, token_, number, count, Shard::Hooks{on_event, wait_for_turn, end_turn, on_fatal}));
    waiting_.insert(number);
  }
}

void Gateway::postpone(Duration wait) {
  next_batch_ = steady_now() + wait;
  plan_batch();
}

}  // namespace labyrinth::discord

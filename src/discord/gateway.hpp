#pragma once

#include <set>

#include "discord/rest.hpp"
#include "discord/shard.hpp"

namespace labyrinth::discord {

/// All the shards that Discord recommends. It lets them identify only as fast and as often as
/// Discord allows, since a bot that spends its day's budget has its token reset.
class Gateway {
 public:
  Gateway(net::EventLoop& loop, Rest& rest, std::string token)
      : loop_(loop), rest_(rest), token_(std::move(token)) {}

  void open() { plan_batch(); }
  void close();

  size_t ready_shards() const;

  std::function<void(const Event&)> on_event;
  std::function<void(std::string cause)> on_fatal;

 private:
  void plan_batch();
  void start_batch(const RestAnswer& survey);
  void add_shards(int count);
  void postpone(Duration wait);

  net::EventLoop& loop_;
  Rest& rest_;
  std::string token_;
  std::vector<std::unique_ptr<Shard>> shards_;
  std::set<int> waiting_;
  int identifying_ = 0;
  bool planning_ = false;
  bool closed_ = false;
  int failures_ = 0;
  Instant next_batch_;
  net::Timer timer_;
};

}  // namespace labyrinth::discord

#pragma once

#include <map>
#include <set>

#include "discord/rest.hpp"
#include "discord/shard.hpp"
#include "server/node_share.hpp"

namespace labyrinth::discord {

/// This node's share of the shards that Discord recommends. It lets them identify only as fast and
/// as often as Discord allows, since a bot that spends its day's budget has its token reset.
class Gateway {
 public:
  Gateway(net::EventLoop& loop, Rest& rest, std::string token)
      : loop_(loop), rest_(rest), token_(std::move(token)) {}

  void open();
  void close();
  void take_share(NodeShare share);

  size_t ready_shards() const;

  std::function<void(const Event&)> on_event;
  std::function<void(std::string cause)> on_fatal;

 private:
  void plan_batch();
  void start_batch(const RestAnswer& survey);
  void hold_share();
  void add_shard(int number);
  Duration wait_for_slot(Duration at_least) const;
  void postpone(Duration wait);

  net::EventLoop& loop_;
  Rest& rest_;
  std::string token_;
  NodeShare share_;
  int shard_count_ = 0;  ///< Over all nodes; 0 until Discord has said.
  std::map<int, std::unique_ptr<Shard>> shards_;
  std::set<int> waiting_;
  std::set<int> identifying_;
  bool opened_ = false;
  bool planning_ = false;
  bool closed_ = false;
  int failures_ = 0;
  Instant next_batch_;
  net::Timer timer_;
};

}  // namespace labyrinth::discord

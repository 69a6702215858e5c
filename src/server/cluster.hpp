#pragma once

#include <map>

#include "net/bus.hpp"
#include "server/bulletin.hpp"
#include "server/chore.hpp"
#include "server/live_world.hpp"
#include "server/node_share.hpp"
#include "store/postgres_store.hpp"

namespace labyrinth {

struct ClusterOptions {
  std::string database;
  std::string nats;  ///< May be empty.
  std::string nats_token;
};

/// This node's dealings with the others that serve its world. The database says who they are, and
/// NATS what they commit. No invariant rests on NATS: whenever a bulletin may have been missed,
/// the cache is emptied and every view is made anew.
class Cluster {
 public:
  struct Hooks {
    std::function<void(NodeShare)> on_share;
    std::function<void()> on_missed_news;
  };

  Cluster(net::EventLoop& loop, LiveWorld& world, const ClusterOptions& options, Hooks hooks);
  Cluster(const Cluster&) = delete;

  /// Leaves the roll, so that the others need not wait to take over.
  ~Cluster();

  void publish(const Batch& batch, const News& news);
  void write_metrics(MetricsText& out) const;

 private:
  struct Peer {
    uint64_t number = 0;
    Instant heard;
  };

  Chore::Report attend();
  void take_roll(const std::vector<std::string>& nodes);
  void send(NodeBulletin bulletin);
  void receive(std::string_view message);
  void note_bus(std::string_view trouble);
  void beat();
  void catch_up();

  LiveWorld& world_;
  Hooks hooks_;
  Digest secret_;
  std::string id_;
  NodeRoll roll_;
  std::vector<std::string> nodes_;
  std::map<std::string, Peer> peers_;
  uint64_t sent_ = 0;
  uint64_t failed_commits_ = 0;
  uint64_t catch_ups_ = 0;
  bool connected_ = false;
  std::optional<net::Bus> bus_;
  net::Timer heart_;
  std::optional<Chore> attending_;
};

}  // namespace labyrinth

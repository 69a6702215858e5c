#pragma once

#include "net/client.hpp"
#include "server/live_world.hpp"

namespace labyrinth {

/// Keeps the world's assets pinned on a kubo node, one request at a time. What is owed to the node
/// is in the store, so nothing is lost while either of them is down.
class IpfsMirror {
 public:
  /// `api` is the address of the node's HTTP API.
  IpfsMirror(net::EventLoop& loop, LiveWorld& world, std::string api);
  IpfsMirror(const IpfsMirror&) = delete;

 private:
  struct Chore {
    std::string address;  ///< Empty if there is nothing to do.
    std::string png;      ///< Empty if it is to be unpinned.
  };

  static Result<Chore> next_chore(Transaction& tx);

  void look_for_work(Duration delay);
  void pin(const Chore& chore);
  void unpin(const std::string& address);
  void finish(const Result<>& outcome, Engine::Task record);

  net::EventLoop& loop_;
  LiveWorld& world_;
  std::string api_;
  net::HttpClient client_;
  net::Timer pause_;
  bool troubled_ = false;
};

}  // namespace labyrinth

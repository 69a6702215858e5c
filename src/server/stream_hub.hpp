#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "server/connection.hpp"

namespace labyrinth {

inline constexpr size_t max_streams_per_account = 16;
inline constexpr size_t max_streams_per_address = 500;  ///< Unless rate limits are off.

/// Every open stream, and what they share.
class StreamHub {
 public:
  StreamHub(net::EventLoop& event_loop, LiveWorld& live_world, RateLimits& rate_limits);
  StreamHub(const StreamHub&) = delete;
  ~StreamHub();

  void accept(const net::Request& request, const net::SocketPtr& socket,
              const std::string& address);

  /// Checks every token and makes every view anew.
  void refresh_all();

  /// Ignores every message from now on. A client sends what was not answered again on its return.
  void drain() { draining_ = true; }
  bool is_idle() const;
  void close_all(std::string_view reason);

  /// Including those that are still closing.
  size_t size() const { return connections_.size(); }
  void write_metrics(MetricsText& out) const;

  // The rest is for connections.
  Result<> seat(Connection& connection);
  void release(Connection& connection);
  const std::string& verbs_for(const Caller& caller) const;

  net::EventLoop& loop;
  LiveWorld& world;
  RateLimits& limits;
  Audience audience;

 private:
  void hear(const News& news);
  Result<> admit(const std::string& address);

  std::string player_verbs_;  ///< As JSON.
  std::string moderator_verbs_;
  std::unordered_set<std::shared_ptr<Connection>> connections_;
  std::map<AgentId, std::vector<Connection*>> by_account_;
  std::unordered_map<std::string, size_t> by_address_;
  bool draining_ = false;
};

}  // namespace labyrinth

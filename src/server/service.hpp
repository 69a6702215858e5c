#pragma once

#include "bots/residents.hpp"
#include "pictures/studio.hpp"
#include "server/account_routes.hpp"
#include "server/backups.hpp"
#include "server/cluster.hpp"
#include "server/eliza_model.hpp"
#include "server/front.hpp"
#include "server/ipfs_mirror.hpp"
#include "server/outside.hpp"
#include "server/router.hpp"
#include "server/stream_hub.hpp"

namespace labyrinth {

inline constexpr std::string_view stream_path = "/api/v1/stream";

struct ServiceOptions {
  bool rate_limits = true;
  TrustedProxies proxies;
  std::string metrics_token;  ///< Empty: only this machine may read them.
  Outside outside;
};

/// Everything that a server does with a world, whatever port it listens on.
class Service {
 public:
  Service(net::EventLoop& loop, Engine& engine, Store& store, ModeratorClaim& claim,
          Result<Page> page, const ServiceOptions& options);
  Service(const Service&) = delete;

  /// Waits until all work is durable.
  ~Service();

  Router& router() { return router_; }
  Studio& studio() { return studio_; }

  void accept_stream(const net::Request& request, const net::SocketPtr& socket);

  /// For a world that other nodes may serve too.
  void join_cluster(const ClusterOptions& options);

  void keep_backups(const BackupPlan& plan, std::string stem, Backups::Copy copy);

  /// Lets players in by another way too.
  void open_front(const FrontOpener& open, FrontOptions options);

  /// Takes no more work, answers what is pending, closes the streams and then calls `done`. It
  /// waits only a few seconds for clients.
  void shut_down(std::function<void()> done);

 private:
  std::vector<Route> all_routes();
  void take_share(NodeShare share);
  void run_command(const CallPtr& call);
  void report_health(const CallPtr& call) const;
  void report_metrics(const CallPtr& call) const;
  void wait_until(std::function<bool()> ready, Duration patience, std::function<void()> then);

  net::EventLoop& loop_;
  ServiceOptions options_;
  NodeShare share_;
  RateLimits limits_;
  LiveWorld world_;
  Studio studio_;
  Residents residents_;
  net::Timer residents_ticker_;
  StreamHub streams_;
  AccountRoutes accounts_;
  Router router_;
  std::string openapi_;
  std::unique_ptr<Front> front_;
  std::optional<Backups> backups_;
  std::optional<Cluster> cluster_;
  std::optional<IpfsMirror> ipfs_;
  std::optional<ElizaModel> model_;
  net::Timer waiting_;
};

}  // namespace labyrinth

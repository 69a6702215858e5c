#pragma once

#include "bots/residents.hpp"
#include "pictures/studio.hpp"
#include "server/account_routes.hpp"
#include "server/front.hpp"
#include "server/router.hpp"
#include "server/stream_hub.hpp"

namespace labyrinth {

inline constexpr std::string_view stream_path = "/api/v1/stream";

struct ServiceOptions {
  bool rate_limits = true;
  bool proxied = false;  ///< As for `client_address`.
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
  StreamHub& streams() { return streams_; }
  Studio& studio() { return studio_; }

  /// Lets players in by another way too.
  void open_front(const FrontOpener& open, FrontOptions options);

  /// Takes no more work, answers what is pending, closes the streams and then calls `done`. It
  /// waits only a few seconds for clients.
  void shut_down(std::function<void()> done);

 private:
  std::vector<Route> all_routes();
  void run_command(const CallPtr& call);
  void report_health(const CallPtr& call) const;
  void report_metrics(const CallPtr& call) const;
  void wait_until(std::function<bool()> ready, Duration patience, std::function<void()> then);

  net::EventLoop& loop_;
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
  net::Timer waiting_;
};

}  // namespace labyrinth

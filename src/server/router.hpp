#pragma once

#include <map>

#include "server/page.hpp"
#include "server/proxies.hpp"
#include "server/route.hpp"

namespace labyrinth {

/// Sends each HTTP request to its route, with its caller known and its body checked, or to the
/// page.
class Router {
 public:
  Router(LiveWorld& world, std::vector<Route> routes, Result<Page> page, TrustedProxies proxies,
         RateLimit& limit)
      : world_(world),
        routes_(std::move(routes)),
        page_(std::move(page)),
        proxies_(std::move(proxies)),
        limit_(limit) {}

  const std::vector<Route>& routes() const { return routes_; }

  void handle(net::Request request, net::Responder respond);

  /// Refuses every request from now on.
  void drain() { draining_ = true; }
  bool is_idle() const { return unanswered_ == 0; }

  void write_metrics(MetricsText& out) const;

 private:
  void dispatch(const Route& route, net::Request request, net::Responder respond);
  net::Response page_response(const net::Request& request) const;

  LiveWorld& world_;
  std::vector<Route> routes_;
  Result<Page> page_;
  TrustedProxies proxies_;
  RateLimit& limit_;
  bool draining_ = false;
  size_t unanswered_ = 0;
  std::map<int, uint64_t> answered_;  ///< By status.
};

}  // namespace labyrinth

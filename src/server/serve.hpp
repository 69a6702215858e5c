#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/backups.hpp"
#include "server/log.hpp"

namespace labyrinth {

class Front;
class World;
struct FrontContext;

struct ServeOptions {
  std::string listen = "127.0.0.1:7777";
  std::string public_url;  ///< Where players reach the server, if not at `listen`.
  std::string moderator;   ///< The name of the host's own account.
  bool rate_limits = true;
  size_t max_connections = 10'000;
  std::vector<std::string> trusted_proxies;  ///< With a `public_url`, this machine is one too.
  std::string metrics_token;
  std::string nats;
  std::string nats_token;
  BackupPlan backups;  ///< None without a folder.
  LogFormat log_format = LogFormat::text;
  std::function<std::unique_ptr<Front>(const FrontContext&)> open_front;  ///< May be empty.
};

/// Hosts a world until SIGINT or SIGTERM, and gives the exit status. The port is bound first, so
/// that one in use changes nothing. `open_world` prints its own diagnostics and gives null on
/// failure.
int serve(const ServeOptions& options, const std::function<std::unique_ptr<World>()>& open_world);

}  // namespace labyrinth

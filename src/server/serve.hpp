#pragma once

#include <functional>
#include <memory>
#include <string>

namespace labyrinth {

class Front;
class World;
struct FrontContext;

struct ServeOptions {
  std::string listen = "127.0.0.1:7777";
  std::string public_url;  ///< Where players reach the server, if not at `listen`.
  std::string moderator;   ///< The name of the host's own account.
  bool rate_limits = true;
  std::function<std::unique_ptr<Front>(const FrontContext&)> open_front;  ///< May be empty.
};

/// Hosts a world until SIGINT or SIGTERM, and gives the exit status. The port is bound first, so
/// that one in use changes nothing. `open_world` prints its own diagnostics and gives null on
/// failure.
int serve(const ServeOptions& options, const std::function<std::unique_ptr<World>()>& open_world);

}  // namespace labyrinth

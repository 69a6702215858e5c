#pragma once

#include "engine/news.hpp"
#include "server/live_world.hpp"
#include "server/node_share.hpp"

namespace labyrinth {

class Studio;

/// A way into the world beside HTTP, such as a chat server's bot. It lives on the server's loop.
class Front {
 public:
  virtual ~Front() = default;

  /// Only of this node's commits, so that each is passed on once.
  virtual void hear(const News& news) = 0;
  virtual void take_share(NodeShare share) = 0;
  virtual void write_metrics(MetricsText& out) const = 0;

  /// A stopping server calls `drain`, waits a few seconds for `is_idle`, and then calls `close`.
  virtual void drain() = 0;
  virtual bool is_idle() const = 0;
  virtual void close() = 0;
};

struct FrontOptions {
  std::string public_url;     ///< Empty if the host gave none.
  std::string reserved_name;  ///< The host's, which no newcomer may be given.

  /// Stops the server, which then fails with this message.
  std::function<void(std::string_view cause)> give_up;
};

struct FrontContext {
  net::EventLoop& loop;
  LiveWorld& world;
  Studio& studio;
  RateLimits& limits;
  FrontOptions options;
};

using FrontOpener = std::function<std::unique_ptr<Front>(const FrontContext&)>;

}  // namespace labyrinth

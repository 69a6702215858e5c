#pragma once

#include "net/detail/link.hpp"
#include "net/detail/wire.hpp"

namespace labyrinth::net {

/// Connects to a URL's host, with TLS if it asks for that, and calls `on_done` once, from the loop.
void dial(EventLoop& loop, const Url& url, Duration timeout,
          std::function<void(Result<Link>)> on_done);

}  // namespace labyrinth::net

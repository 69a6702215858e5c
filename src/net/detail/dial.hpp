#pragma once

#include "net/detail/core.hpp"
#include "net/detail/wire.hpp"

namespace labyrinth::net {

/// Connects to a URL's host, and calls `on_done` once, from the loop.
void dial(EventLoop& loop, const Url& url, Duration timeout,
          std::function<void(Result<Tcp>)> on_done);

}  // namespace labyrinth::net

#pragma once

#include "net/detail/core.hpp"
#include "net/http_server.hpp"

namespace labyrinth::net {

/// What the connections of one server share.
struct Site {
  HttpLimits limits;
  HttpHandlers handlers;
  std::shared_ptr<Roster> served = std::make_shared<Roster>();
  std::shared_ptr<Roster> turned_away = std::make_shared<Roster>();
};

void serve_connection(Tcp tcp, const std::shared_ptr<Site>& site);

/// Answers with a 503.
void turn_away(Tcp tcp, const std::shared_ptr<Site>& site);

/// Completes the handshake that `request` began.
void accept_socket(Tcp tcp, Request request, const std::shared_ptr<Site>& site);

}  // namespace labyrinth::net

#include "server/stream_hub.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "engine/rulebook.hpp"
#include "game/accounts/session.hpp"

namespace labyrinth {
namespace {

std::string verbs_json(const Engine& engine, Permission permission) {
  std::vector<VerbSummary> summaries;
  for (const Verb& verb : engine.setting().rulebook.verbs.all()) {
    if (verb.permission <= permission) summaries.push_back(summarize(verb));
  }
  return to_json(summaries);
}

}  // namespace

StreamHub::StreamHub(net::EventLoop& event_loop, LiveWorld& live_world, RateLimits& rate_limits)
    : loop(event_loop),
      world(live_world),
      limits(rate_limits),
      audience(event_loop),
      player_verbs_(verbs_json(world.engine(), Permission::player)),
      moderator_verbs_(verbs_json(world.engine(), Permission::moderator)) {
  world.engine().on_news = [this](const News& news) { hear(news); };
}

StreamHub::~StreamHub() {
  world.engine().on_news = nullptr;
}

void StreamHub::accept(const net::Request& request, const net::SocketPtr& socket,
                       const std::string& address) {
  const auto connection = std::make_shared<Connection>(*this, socket, address);
  connections_.insert(connection);
  socket->on_message = [this, &open = *connection](std::string_view text) {
    if (!draining_) open.receive(text);
  };
  socket->on_close = [this, &open = *connection](std::string_view reason) {
    open.close(reason);
    if (--by_address_[open.address()] == 0) by_address_.erase(open.address());
    connections_.erase(open.shared_from_this());
  };
  if (const auto admitted = admit(address); !admitted) return connection->dismiss(admitted.error());
  connection->start(bearer_token(request));
}

Result<> StreamHub::admit(const std::string& address) {
  if (++by_address_[address] > max_streams_per_address && limits.requests.is_enforced()) {
    return fail("too_many_streams", "Your address has {} connections already. Close some first.",
                max_streams_per_address);
  }
  return limits.requests.take(address);
}

void StreamHub::hear(const News& news) {
  audience.hear(news,
                [this](const Channel& channel) { return world.engine().stirred_at(channel); });
  const Channel prefix = sessions_channel({});
  for (auto channel = news.stirred.lower_bound(prefix);
       channel != news.stirred.end() && channel->starts_with(prefix); ++channel) {
    const auto open = by_account_.find(AgentId(channel->substr(prefix.size())));
    if (open == by_account_.end()) continue;
    for (Connection* connection : open->second) connection->check_token();
  }
}

void StreamHub::refresh_all() {
  audience.refresh_all(world.engine().moment());
  for (const auto& [account, open] : by_account_) {
    for (Connection* connection : open) connection->check_token();
  }
}

bool StreamHub::is_idle() const {
  return std::ranges::all_of(connections_, &Connection::is_idle);
}

void StreamHub::close_all(std::string_view reason) {
  for (const auto& connection : connections_) connection->close(reason);
}

void StreamHub::write_metrics(MetricsText& out) const {
  audience.write_metrics(out);
  out.gauge("streams", "Open WebSockets.", static_cast<double>(connections_.size()));
  out.gauge("players", "Accounts with an open WebSocket.", static_cast<double>(by_account_.size()));
}

Result<> StreamHub::seat(Connection& connection) {
  std::vector<Connection*>& open = by_account_[connection.agent()];
  if (open.size() >= max_streams_per_account) {
    return fail("too_many_streams", "You are already connected {} times. Close another tab first.",
                max_streams_per_account);
  }
  open.push_back(&connection);
  audience.join(connection, connection.agent());
  return {};
}

void StreamHub::release(Connection& connection) {
  audience.leave(connection);
  const auto found = by_account_.find(connection.agent());
  if (found == by_account_.end()) return;
  std::erase(found->second, &connection);
  if (found->second.empty()) by_account_.erase(found);
}

const std::string& StreamHub::verbs_for(const Caller& caller) const {
  return caller.moderator ? moderator_verbs_ : player_verbs_;
}

}  // namespace labyrinth

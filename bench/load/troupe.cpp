#include "troupe.hpp"

#include <deque>

#include "base/json.hpp"
#include "net/client.hpp"

namespace labyrinth::load {
namespace {

constexpr size_t requests_at_once = 64;

/// Players come in pairs, so that each trader has a partner.
Pastime pastime_of(size_t number, bool crowd) {
  constexpr size_t pastimes_in_mix = 5;
  return crowd ? Pastime::mingling : static_cast<Pastime>(number / 2 % pastimes_in_mix);
}

net::Headers signed_by(const std::string& token) {
  return {{"Authorization", "Bearer " + token}};
}

/// Posts them all, several at once, and gives each answer's token if it has one.
std::vector<std::string> post_all(const std::string& url, const net::Headers& headers,
                                  const std::vector<Value>& bodies) {
  net::EventLoop loop;
  net::HttpClient client(loop,
                         {.connections = requests_at_once, .timeout = std::chrono::minutes(1)});
  std::vector<std::string> tokens(bodies.size());
  size_t left = bodies.size();
  for (size_t at = 0; at < bodies.size(); ++at) {
    client.send(url, "POST", headers, to_json(bodies[at]),
                [&, at](const Result<net::Response>& response) {
                  if (!response) throw std::runtime_error(response.error().message);
                  const Value answer = parse_json(response->body).value();
                  if (answer.find("error"))
                    throw std::runtime_error(to_json(bodies[at]) + ": " + to_json(answer["error"]));
                  tokens[at] = answer["token"].text();
                  if (--left == 0) loop.stop();
                });
  }
  if (left > 0) loop.run();
  return tokens;
}

void run_for(net::EventLoop& loop, Duration length) {
  const net::Timer end = loop.after(length, [&] { loop.stop(); });
  loop.run();
}

}  // namespace

std::vector<Member> sign_up(const Host& host, size_t first, size_t count) {
  std::vector<Member> cast(count);
  std::vector<Value> bodies;
  for (Member& member : cast) {
    member.name = fmt::format("Player{}", first++);
    bodies.emplace_back(Value::Object{{"name", member.name}});
  }
  const auto tokens = post_all(host.url() + "/api/v1/accounts", {}, bodies);
  for (size_t at = 0; at < count; ++at) cast[at].token = tokens[at];
  return cast;
}

void set_stage(const Host& host, std::span<const Member> cast, bool crowd) {
  const Value claim =
      Value::Object{{"name", "Host" + host.claim().substr(0, 8)}, {"claim", host.claim()}};
  const auto token = post_all(host.url() + "/api/v1/accounts", {}, {claim}).front();
  std::vector<Value> orders;
  const auto order = [&](std::string_view verb, const Member& member, std::string_view what) {
    orders.emplace_back(Value::Object{{"line", fmt::format("{} {} {}", verb, member.name, what)}});
  };
  for (size_t at = 0; at < cast.size(); ++at) {
    const bool trades = pastime_of(at, crowd) == Pastime::trading;
    if (trades || crowd) order("teleport", cast[at], meeting_place);
    if (trades && at % 2 == 0) order("grant", cast[at], traded_prop);
  }
  post_all(host.url() + "/api/v1/commands", signed_by(token), orders);
}

Tally perform(const Hosts& hosts, std::span<const Member> cast, const Performance& performance,
              const std::function<void()>& on_measuring) {
  net::EventLoop loop;
  Tally tally;
  std::deque<Player> players;
  std::shared_ptr<Barter> barter;
  for (size_t at = 0; at < cast.size(); ++at) {
    if (at % 2 == 0)
      barter = std::make_shared<Barter>(cast[at].name, cast[(at + 1) % cast.size()].name);
    const Habits habits(cast[at].name, pastime_of(at, performance.crowd), barter);
    net::connect_socket(
        loop, hosts[at % hosts.size()]->url() + "/api/v1/stream", signed_by(cast[at].token),
        [&, habits, until = std::min(cast.size(), (at / requests_at_once + 1) * requests_at_once)](
            const Result<net::SocketPtr>& socket) {
          if (!socket) throw std::runtime_error(socket.error().message);
          players.emplace_back(loop, *socket, habits, tally);
          if (players.size() == until) loop.stop();
        });
    if ((at + 1) % requests_at_once == 0 || at + 1 == cast.size()) loop.run();
  }

  auto dice = Dice::seeded("phases");
  for (Player& player : players) {
    player.begin(Duration(dice.below(static_cast<int>(performance.period.count()) + 1)),
                 performance.period);
  }
  run_for(loop, performance.warm_up);
  on_measuring();
  tally = {.lost_connections = tally.lost_connections};
  run_for(loop, performance.length);
  on_measuring();
  return tally;
}

}  // namespace labyrinth::load

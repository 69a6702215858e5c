// Plays many players at once against a server on this machine, and prints what they saw as JSON.

#include <charconv>
#include <cstdio>
#include <deque>

#include "base/json.hpp"
#include "loopback.hpp"
#include "net/client.hpp"
#include "net/http_server.hpp"
#include "player.hpp"

namespace labyrinth::load {
namespace {

constexpr std::string_view usage = R"(Usage: bench_load URL [OPTION NUMBER]...
Start the server with --no-rate-limits and a world that you can throw away.
  --players   1 to 20000, default 100
  --seconds   1 to 3600, default 10
  --pause     mean milliseconds between a player's commands, default 0
  --steps     percent of commands that are steps, default 50
  --seed      default 1
)";

struct Plan {
  std::string url;
  int players = 100;
  int seconds = 10;
  int pause = 0;
  int steps = 50;
  int seed = 1;
};

Result<> set_option(Plan& plan, std::string_view name, std::string_view text) {
  const struct {
    std::string_view name;
    int& value;
    int lowest;
    int highest;
  } options[] = {{"--players", plan.players, 1, 20'000},
                 {"--seconds", plan.seconds, 1, 3600},
                 {"--pause", plan.pause, 0, 600'000},
                 {"--steps", plan.steps, 0, 100},
                 {"--seed", plan.seed, 0, std::numeric_limits<int>::max()}};
  for (const auto& [known, value, lowest, highest] : options) {
    if (known != name) continue;
    const auto [end, problem] = std::from_chars(text.begin(), text.end(), value);
    if (problem == std::errc{} && end == text.end() && value >= lowest && value <= highest) {
      return {};
    }
    return fail("usage", "{} takes a number from {} to {}.", name, lowest, highest);
  }
  return fail("usage", "There is no option {}.", name);
}

Result<Plan> read_plan(const std::vector<std::string_view>& words) {
  if (words.size() % 2 == 0) return fail("usage", "Give a URL, and a number for each option.");
  const auto url = loopback_url(words[0]);
  if (!url) return std::unexpected(url.error());
  Plan plan{*url};
  for (size_t at = 1; at < words.size(); at += 2) {
    const auto set = set_option(plan, words[at], words[at + 1]);
    if (!set) return std::unexpected(set.error());
  }
  return plan;
}

Result<std::string> sign_up(const std::string& url) {
  const Value body = Value::Object{{"name", "Load " + to_hex(random_digest(), 6)}};
  const auto response = net::http_request(url + "/api/v1/accounts", "POST", {}, to_json(body));
  if (!response) return std::unexpected(response.error());
  const auto answer = parse_json(response->body);
  if (response->status != 201 || !answer) {
    return fail("refused", "A sign-up was answered {}: {}", response->status, response->body);
  }
  return std::string((*answer)["token"].text());
}

/// Connects one more player. Meanwhile the loop serves the others, who are still idle.
Result<> add_player(const Plan& plan, net::EventLoop& loop, Tally& tally,
                    std::deque<Player>& players) {
  const auto token = sign_up(plan.url);
  if (!token) return std::unexpected(token.error());
  Result<> outcome;
  net::connect_socket(loop, plan.url + "/api/v1/stream", {{"Authorization", "Bearer " + *token}},
                      [&](const Result<net::SocketPtr>& socket) {
                        loop.stop();
                        if (!socket) return void(outcome = std::unexpected(socket.error()));
                        const Habits habits{Duration(plan.pause), static_cast<double>(plan.steps)};
                        const Dice dice =
                            Dice::seeded(fmt::format("{} {}", plan.seed, players.size()));
                        players.emplace_back(loop, *socket, habits, dice, tally);
                      });
  loop.run();
  return outcome;
}

Result<Value> play(const Plan& plan) {
  net::raise_open_file_limit();
  net::EventLoop loop;
  Tally tally;
  std::deque<Player> players;
  while (std::ssize(players) < plan.players) {
    const auto added = add_player(plan, loop, tally, players);
    if (!added) return std::unexpected(added.error());
  }

  tally.bytes_received = 0;
  const auto began = Clock::now();
  const net::Timer end = loop.after(std::chrono::seconds(plan.seconds), [&] { loop.stop(); });
  for (Player& player : players) player.begin();
  loop.run();
  if (tally.latencies.empty()) return fail("silent", "No command was answered.");
  return tally.summary(Clock::now() - began).set("players", plan.players);
}

}  // namespace
}  // namespace labyrinth::load

int main(int argc, char** argv) {
  using namespace labyrinth;
  const auto plan = load::read_plan({argv + 1, argv + argc});
  if (!plan) {
    fmt::print(stderr, "{}\n{}", plan.error().message, load::usage);
    return 2;
  }
  const auto summary = load::play(*plan);
  if (!summary) {
    fmt::print(stderr, "{}\n", summary.error().message);
    return 1;
  }
  fmt::print("{}\n", to_json(*summary));
  return (*summary)["lost_connections"] == Value(0) ? 0 : 1;
}

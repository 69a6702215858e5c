// Starts servers of its own on loopback, plays many players at once, and prints what they saw.

#include <unistd.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "base/json.hpp"
#include "baseline.hpp"
#include "net/http_server.hpp"
#include "store/scratch_postgres.hpp"
#include "troupe.hpp"

namespace labyrinth::load {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view usage = R"(Usage: bench_load [SCENARIO [PLAYERS [SECONDS]]]
  rate       200 players as fast as they are answered, and then the same on the baseline
  thousands  5000 players who each act every 2 seconds
  crowd      500 such players in one venue
  cluster    2000 such players on PostgreSQL and NATS, with one node and then with three
  stored     100000 stored agents against a tenth as many, and the time to start
With no scenario it plays them all. Each prints one line of JSON. Worlds are made in TMPDIR.
)";

struct Trial {
  std::filesystem::path folder;
  size_t players = 0;
  Duration length{};

  Hosts serve() const { return serve({"--world", folder / "load.world"}, 1); }

  static Hosts serve(std::vector<std::string> flags, size_t nodes) {
    // Without breath, as a player who is refused costs next to nothing.
    flags.insert(flags.begin(), {"serve", "--listen", "127.0.0.1:0", "--no-rate-limits", "--seed",
                                 "1", "--rule", "pace=0"});
    Hosts hosts;
    while (hosts.size() < nodes) hosts.push_back(std::make_unique<Host>("labyrinth", flags));
    return hosts;
  }
};

/// How long this virtual machine has been kept waiting for its cores.
double stolen_seconds() {
  constexpr int steal_column = 8;
  std::ifstream times("/proc/stat");
  std::string word = "0";
  for (int column = 0; column <= steal_column; ++column) times >> word;
  return std::stod(word) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

Metrics sum_of_metrics(const Hosts& hosts) {
  Metrics sum{{"stolen_seconds", stolen_seconds()}};
  for (const auto& host : hosts) {
    for (const auto& [name, number] : host->metrics()) sum[name] += number;
  }
  return sum;
}

double rounded(double number) {
  return std::round(number * 100) / 100;
}

double number_in(const Value& report, std::string_view name) {
  const auto* whole = report[name].as<int64_t>();
  return whole ? static_cast<double>(*whole) : *report[name].as<double>();
}

Value summarize(Tally& tally, const Performance& performance, double cpu_seconds) {
  if (tally.latencies.empty()) throw std::runtime_error("No command was answered.");
  if (tally.lost_connections > 0 || tally.refusals.contains("internal") ||
      tally.refusals.contains("store_failed"))
    throw std::runtime_error("The server failed: " + to_json(tally.summary(performance.length)));
  return tally.summary(performance.length)
      .set("cpu_us_per_command",
           rounded(cpu_seconds * 1e6 / static_cast<double>(tally.latencies.size())));
}

Value measure_game(const Hosts& hosts, std::span<const Member> cast,
                   const Performance& performance) {
  set_stage(*hosts.front(), cast, performance.crowd);
  Metrics before;
  Metrics after;
  Tally tally = perform(hosts, cast, performance,
                        [&] { before = std::exchange(after, sum_of_metrics(hosts)); });
  const auto rise = [&](const std::string& name) { return after.at(name) - before.at(name); };
  const auto each = [&](const std::string& name) { return rise(name) / rise("commands_total"); };
  return summarize(tally, performance, rise("cpu_seconds_total"))
      .set("game_thread_us_per_command", rounded(each("game_cpu_seconds_total") * 1e6))
      .set("records_per_command", rounded(each("records_written_total")))
      .set("bytes_per_command", rounded(each("record_bytes_written_total")))
      .set("entries_per_command", rounded(each("index_entries_written_total")))
      .set("commands_per_commit", rounded(1 / each("commits_total")))
      .set("conflicts_per_commit", rounded(rise("conflicts_total") / rise("commits_total")))
      .set("commits_over_25_ms",
           rise("commit_seconds_count") - rise(R"(commit_seconds_bucket{le="0.025"})"))
      .set("stolen_seconds", rounded(rise("stolen_seconds")))
      .set("onlooker_delay_ms",
           rounded(1e3 * rise("onlooker_delay_seconds_sum") / rise("onlooker_delay_seconds_count")))
      .set("peak_memory_mb", rounded(after.at("peak_memory_bytes") / 1e6));
}

Value rate(const Trial& trial) {
  const Performance performance{.length = trial.length};
  Hosts hosts = trial.serve();
  const auto cast = sign_up(*hosts.front(), 0, trial.players);
  const Value game = measure_game(hosts, cast, performance);
  hosts.clear();

  const Host& bare = *hosts.emplace_back(std::make_unique<Host>(
      "bench_load", std::vector<std::string>{"baseline", trial.folder / "baseline.world",
                                             to_json(game["records_per_command"]),
                                             to_json(game["bytes_per_command"]),
                                             to_json(game["entries_per_command"])}));
  double cpu_seconds = 0;
  Tally tally =
      perform(hosts, cast, performance, [&] { cpu_seconds = bare.cpu_seconds() - cpu_seconds; });
  Value baseline = summarize(tally, performance, cpu_seconds);
  baseline.erase("verbs");
  const double ratio = number_in(game, "commands") / number_in(baseline, "commands");
  return Value::Object{
      {"rate_over_baseline", rounded(ratio)}, {"game", game}, {"baseline", baseline}};
}

Value paced(const Trial& trial, const Hosts& hosts, bool crowd) {
  return measure_game(hosts, sign_up(*hosts.front(), 0, trial.players),
                      {.crowd = crowd, .period = 2s, .warm_up = 10s, .length = 3 * trial.length});
}

// Two traders are never on the same one of three nodes.
Value cluster(const Trial& trial) {
  const Child nats({"/usr/sbin/nats-server", "--addr", "127.0.0.1", "--port", "-1"}, STDERR_FILENO,
                   "Server is ready");
  Value report;
  for (const auto& [name, nodes] : {std::pair("one_node", 1), std::pair("three_nodes", 3)}) {
    const Hosts hosts = Trial::serve({"--world", ScratchPostgres::instance().emptied(), "--nats",
                                      "nats://" + nats.word_from("127.0.0.1:")},
                                     nodes);
    report.set(name, paced(trial, hosts, false));
  }
  return report;
}

// Those who play are spread through the stored agents, and a restart has emptied the cache.
Value stored(const Trial& trial) {
  constexpr size_t playing = 200;
  Value report;
  size_t agents = 0;
  for (const auto& [name, wanted] :
       {std::pair("few", trial.players / 10), std::pair("many", trial.players)}) {
    const auto added = sign_up(*trial.serve().front(), agents, wanted - agents);
    agents = wanted;
    std::vector<Member> cast;
    for (size_t at = 0; at < added.size(); at += (added.size() + playing - 1) / playing)
      cast.push_back(added[at]);
    const Hosts hosts = trial.serve();
    report.set(name, measure_game(hosts, cast, {.length = trial.length})
                         .set("agents", static_cast<int64_t>(agents))
                         .set("start_up_seconds", rounded(hosts.front()->start_up().count())));
  }
  return report.set("cost_ratio", rounded(number_in(report["many"], "cpu_us_per_command") /
                                          number_in(report["few"], "cpu_us_per_command")));
}

struct Scenario {
  std::string_view name;
  size_t players;
  Value (*play)(const Trial&);
};

constexpr std::array<Scenario, 5> scenarios{
    {{"rate", 200, rate},
     {"thousands", 5000, [](const Trial& trial) { return paced(trial, trial.serve(), false); }},
     {"crowd", 500, [](const Trial& trial) { return paced(trial, trial.serve(), true); }},
     {"cluster", 2000, cluster},
     {"stored", 100'000, stored}}};

int run(const std::vector<std::string>& words, const std::filesystem::path& folder) {
  if (words.size() == 5 && words[0] == "baseline") {
    serve_baseline(words[1], {std::stod(words[2]), std::stod(words[3]), std::stod(words[4])});
    return 0;
  }
  const auto number = [&](size_t at, long usual) {
    return at < words.size() ? std::strtol(words[at].c_str(), nullptr, 10) : usual;
  };
  bool played = false;
  for (const auto& [name, usual_players, play] : scenarios) {
    const long players = number(1, static_cast<long>(usual_players));
    const long seconds = number(2, 10);
    if ((!words.empty() && words[0] != name) || players < 10 || players > 1'000'000 ||
        seconds < 1 || seconds > 600)
      continue;
    const Trial trial{folder / name, static_cast<size_t>(players), std::chrono::seconds(seconds)};
    std::filesystem::create_directories(trial.folder);
    fmt::print("{}\n", to_json(Value(Value::Object{{std::string(name), play(trial)}})));
    std::fflush(stdout);
    played = true;
  }
  if (!played) fmt::print(stderr, "{}", usage);
  return played ? 0 : 2;
}

}  // namespace
}  // namespace labyrinth::load

int main(int argc, char** argv) {
  labyrinth::net::raise_open_file_limit();
  const auto folder =
      std::filesystem::temp_directory_path() / fmt::format("labyrinth-load-{}", ::getpid());
  int status = 1;
  try {
    status = labyrinth::load::run({argv + 1, argv + argc}, folder);
  } catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
  }
  std::filesystem::remove_all(folder);
  return status;
}

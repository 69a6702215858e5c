// The CPU time of the whole command that opens an unknown door, from parsing to its commit in
// memory, as the catalogue grows.

#include <algorithm>
#include <ctime>

#include "base/text.hpp"
#include "cards/load.hpp"
#include "engine/engine.hpp"
#include "engine/memory_store.hpp"
#include "game/accounts/accounts.hpp"
#include "game/game.hpp"

namespace labyrinth {
namespace {

constexpr int shuffles = 20;
constexpr int doors_in_a_shuffle = 40;

struct Case {
  int venues;
  int roomsets;
  int plugged;
};

/// A third of the rooms have a condition, and a fifth a weight, of some hundreds of wordings.
DeckFiles deck_for(const Case& each) {
  std::vector<std::string> venues{R"({"name": "Home", "tags": ["home", "start"]})"};
  for (int room = 1; room < each.venues; ++room) {
    const int set = room % each.roomsets;
    const std::array conditions{fmt::format("depth >= {}", room % 7),
                                fmt::format("colour_depth(s{}) < {}", set, room % 13),
                                fmt::format("not carries(token) or streak(s{}) > 1", set),
                                fmt::format("alignment < {} and rooms_since(home) > 0", room % 11)};
    venues.push_back(fmt::format(
        R"({{"name": "R{}", "roomset": "s{}", "doors": {}, "when": "{}", "weight": "{}"}})", room,
        set, 1 + room % 4, room % 3 == 0 ? conditions.at(room / 3 % 4) : "",
        room % 5 == 0 ? fmt::format("1 + depth / {}", 1 + room % 17) : ""));
  }
  std::vector<std::string> roomsets;
  roomsets.reserve(each.roomsets);
  for (int set = 0; set < each.roomsets; ++set) {
    roomsets.push_back(fmt::format(R"({{"name": "s{}", "starter": {}, "token": "token"}})", set,
                                   set < each.plugged));
  }
  return {{"venues/venues.json", fmt::format("[{}]", join(venues, ","))},
          {"roomsets/sets.json", fmt::format("[{}]", join(roomsets, ","))},
          {"props/props.json", R"({"name": "token", "starting": true})"},
          {"charms/charms.json",
           R"json({"name": "C", "prop": "token", "weight": "if(room_doors == 1, 0.5, 1)"})json"}};
}

double cpu_microseconds() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// Sorted. With so many rooms, nearly every door also builds a room for its first visitor.
std::vector<double> time_doors(const Case& each) {
  const std::vector decks{Deck::of("bench", deck_for(each))};
  const auto loaded = load_catalogue(game_rulebook().vocabulary, decks, {{"pace", "0"}});
  if (!loaded.catalogue) throw std::runtime_error(to_string(loaded.diagnostics));
  MemoryStore store;
  Engine engine({game_rulebook(), loaded.catalogue, hash_of("bench")}, store, {});
  AgentId agent;
  engine.run_now([&](Transaction& tx) {
    agent = open_account(tx, "Ada").value()->id;
    return Reply{};
  });
  const auto send = [&](const char* line) {
    return engine.submit_now({.agent = agent, .line = line});
  };
  std::vector<double> times;
  for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
    for (int door = 0; door < doors_in_a_shuffle; ++door) {
      const double start = cpu_microseconds();
      const Reply reply = send("explore");
      times.push_back(cpu_microseconds() - start);
      if (!join(reply.text, " ").contains("makes up its mind"))
        throw std::runtime_error("no door was opened");
    }
    for (const auto* line : {"home", "shuffle"}) send(line);
  }
  std::ranges::sort(times);
  return times;
}

}  // namespace
}  // namespace labyrinth

int main() {
  using labyrinth::Case;
  fmt::print("venue cards  plugged in  median us  99th us  ratio\n");
  double first = 0;
  for (const Case each : {Case{100, 7, 7}, Case{10'000, 100, 7}, Case{10'000, 7, 7}}) {
    const auto times = labyrinth::time_doors(each);
    const double median = times[times.size() / 2];
    if (first == 0) first = median;
    fmt::print("{:11}  {:10}  {:9.0f}  {:7.0f}  {:5.2f}\n", each.venues,
               each.venues * each.plugged / each.roomsets, median, times[times.size() * 99 / 100],
               median / first);
  }
}

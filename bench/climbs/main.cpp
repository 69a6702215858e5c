// Turns a second of processor time while a bot climbs: every command is parsed, run, answered and
// committed in memory, and every floor generated.

#include <ctime>

#include "bots/climb_simulation.hpp"
#include "cards/distribution.hpp"
#include "cards/load.hpp"
#include "engine/memory_store.hpp"
#include "game/game.hpp"

namespace labyrinth {
namespace {

double measure(const std::string& tower, ClimbingStyle bot, int runs) {
  const auto decks = read_decks(load_distribution(tower, LABYRINTH_SOURCE_DIR).value().decks);
  const auto loaded = load_catalogue(game_rulebook().vocabulary, decks.value(),
                                     {{"solo", "true"}, {"tower", tower}});
  MemoryStore store;
  const std::clock_t start = std::clock();
  const ClimbReport report =
      simulate_climbs({game_rulebook(), loaded.catalogue, hash_of("bench")}, store, {bot, runs});
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  const double rate = static_cast<double>(report.turns) / seconds;
  fmt::print("{:12} {:8} {:14.0f} {:17.0f}\n", tower, name_of_choice(bot), rate,
             static_cast<double>(report.commands) / seconds);
  return rate;
}

}  // namespace
}  // namespace labyrinth

int main() {
  using Bot = labyrinth::ClimbingStyle;
  constexpr double target = 10'000;
  fmt::print("tower        bot      turns a second commands a second\n");
  const double slowest = std::min({labyrinth::measure("coffeebreak", Bot::careful, 50),
                                   labyrinth::measure("ascent", Bot::careful, 20),
                                   labyrinth::measure("ascent", Bot::random, 20)});
  return slowest >= target ? 0 : 1;
}

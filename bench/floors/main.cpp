// Times the generator on the Tower's first floor and on its last, which has nine timelines.
#include <algorithm>
#include <ctime>

#include "cards/distribution.hpp"
#include "cards/load.hpp"
#include "game/floors/floor_drawing.hpp"
#include "game/game.hpp"

namespace labyrinth {
namespace {

constexpr size_t seeds = 1000;
constexpr double allowed_ms = 20;

/// In milliseconds of processor time, from the quickest.
std::vector<double> time_floors(const Catalogue& cards, const TowerCard& tower, int depth) {
  std::vector<double> times;
  for (uint64_t seed = 1; seed <= seeds; ++seed) {
    const auto began = std::clock();
    sample_floor(cards, tower, {.depth = depth}, seed);
    times.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  }
  std::ranges::sort(times);
  return times;
}

int run() {
  const auto decks = read_decks(load_distribution("ascent", LABYRINTH_SOURCE_DIR).value().decks);
  const auto loaded = load_catalogue(game_rulebook().vocabulary, decks.value());
  const auto& cards = loaded.catalogue;
  fmt::print(stderr, "{}", to_string(loaded.diagnostics));
  if (!cards) return 1;

  const auto& tower = *cards->find<TowerCard>("the-tower");
  double slowest = 0;
  for (const int depth : {1, static_cast<int>(tower.storeys.size())}) {
    const auto& storey = *storey_at(*cards, tower, {.depth = depth});
    const auto times = time_floors(*cards, tower, depth);
    fmt::print("{} by {}, {} timelines: median {:.2f} ms, 99th percentile {:.2f}, slowest {:.2f}\n",
               storey.width, storey.height, storey.timelines, times[seeds / 2],
               times[seeds * 99 / 100], times.back());
    slowest = std::max(slowest, times.back());
  }
  fmt::print("The slowest floor took {:.2f} of the {} ms allowed.\n", slowest / allowed_ms,
             allowed_ms);
  return slowest <= allowed_ms ? 0 : 1;
}

}  // namespace
}  // namespace labyrinth

int main() {
  return labyrinth::run();
}

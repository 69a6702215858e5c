#include <iostream>

#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

/// At ten seconds a press, a little over four hours.
constexpr size_t most_presses = 1500;

TEST(JourneyOdds, TheFirstButtonCollectsThreeRelics) {
  const int seeds = is_long_run() ? 100 : 1;
  const auto decks = shipped_decks();
  std::vector<size_t> presses;
  for (int seed = 0; seed < seeds; ++seed) {
    TestWorld world(decks, {{"death", "false"}}, std::to_string(seed));
    OneButtonPlayer player(world, "ada", std::to_string(seed));
    size_t relics = 0;
    while (relics < 3 && player.log.size() < most_presses) {
      player.press();
      // Only to keep the score: the player sees nothing of this.
      if (text_of(player.reply).contains("A quest is done"))
        relics = world.data("ada", "quests")["relics"].size();
    }
    if (relics >= 3) presses.push_back(player.log.size());
    if (relics < 3 || std::getenv("LABYRINTH_SHOW_JOURNEY")) {
      std::cout << fmt::format("Seed {} ended with {} Relics:\n{}\n", seed, relics,
                               player.last_presses(relics < 3 ? 30 : most_presses));
    }
  }
  ASSERT_GE(presses.size() * 100, 95U * seeds);
  std::ranges::sort(presses);
  RecordProperty("journeys",
                 fmt::format("{} of {}, in {} to {} presses, median {}", presses.size(), seeds,
                             presses.front(), presses.back(), presses[presses.size() / 2]));
}

}  // namespace
}  // namespace labyrinth

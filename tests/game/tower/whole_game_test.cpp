#include <iostream>

#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

/// At ten seconds a press, over sixteen hours.
constexpr size_t most_presses_in_all = 6'000;

struct Career {
  size_t presses = 0;
  int deaths = 0;
};

/// From birth to the top of the Tower, under the real rules.
std::optional<Career> play_to_the_top(const std::vector<Deck>& decks, int seed) {
  TestWorld world(decks, {}, std::to_string(seed));
  OneButtonPlayer player(world, "ada", std::to_string(seed));
  Career career;
  bool was_alive = true;
  for (; career.presses < most_presses_in_all; ++career.presses) {
    player.press();
    const Value& record = player.reply.data["record"];
    if (record["won"] == true && record["depth"] == 10) return career;
    // Only to keep the score: the player sees nothing of this.
    if (player.reply.data.find("climb")) continue;
    const bool alive = world.data("ada", "me")["alive"] == true;
    career.deaths += std::exchange(was_alive, alive) && !alive;
  }
  std::cout << fmt::format("Seed {} never won:\n{}\n", seed, player.last_presses());
  return {};
}

TEST(WholeGameOdds, TheFirstButtonWinsInTheEnd) {
  const auto decks = shipped_decks();
  for (int seed = 1; seed <= (is_long_run() ? 20 : 1); ++seed) {
    const auto career = play_to_the_top(decks, seed);
    ASSERT_TRUE(career);
    std::cout << fmt::format("Seed {}: {} presses, {} deaths\n", seed, career->presses,
                             career->deaths);
  }
}

}  // namespace
}  // namespace labyrinth

#include "base/dice.hpp"
#include "game/game.hpp"
#include "game/support/test_world.hpp"
#include "support/long_run.hpp"

namespace labyrinth {
namespace {

/// Three players press buttons at random while time passes, and gives every reply.
std::vector<std::string> play_at_random(TestWorld& world, std::string_view seed, int presses) {
  constexpr std::array names{"ada", "bo", "cy"};
  constexpr std::array asides{"props", "me", "look", "take", "step n", "step se", "say hello"};
  auto dice = Dice::seeded(seed);
  std::map<std::string, std::vector<Action>> offered;
  std::vector<std::string> replies;
  for (int press = 0; press < presses; ++press) {
    const auto* name = dice.pick(names);
    auto& actions = offered[name];
    if (actions.size() > 2 && dice.chance(70)) actions.resize(2);
    const Reply reply = actions.empty() || dice.chance(10) ? world.send(name, dice.pick(asides))
                                                           : world.press(name, dice.pick(actions));
    EXPECT_THAT(text_of(reply),
                Not(testing::AnyOf(HasSubstr("The story stops"), HasSubstr("tries to send you"))));
    replies.push_back(to_json(reply));
    actions = reply.actions;
    if (dice.chance(2)) world.wait(std::chrono::hours(dice.below(100)));
  }
  return replies;
}

TEST(ShippedWorld, LoadsWithoutAWarning) {
  EXPECT_EQ(to_string(load_catalogue(game_rulebook().vocabulary, shipped_decks()).diagnostics), "");
}

TEST(ShippedWorld, ExploreLeadsANewcomerHomeAndThenThroughAnUnknownDoor) {
  TestWorld world(shipped_decks());
  for (const auto* name : {"a", "b", "c", "d", "e", "f"}) {
    for (int press = 0; press < 3 && world.venue(name) != "home"; ++press) {
      world.send(name, "leave");
      EXPECT_EQ(world.code(name, "explore"), "ok");
    }
    EXPECT_EQ(world.venue(name), "home");
    world.send(name, "leave");
    EXPECT_EQ(world.data(name, "explore")["doors"].at(0)["to"], "home");
  }
}

TEST(ShippedWorld, TheSameSeedGivesTheSameRepliesWhateverTheCacheDoes) {
  TestWorld calm(shipped_decks());
  TestWorld harried(shipped_decks());
  TestWorld other(shipped_decks(), {}, "2");
  harried.force_retries();
  const auto replies = play_at_random(calm, "same", 250);
  const auto retried = play_at_random(harried, "same", 250);
  for (size_t at = 0; at < replies.size(); ++at) ASSERT_EQ(replies[at], retried[at]) << at;
  EXPECT_NE(play_at_random(other, "same", 10).back(), replies[9]);
}

TEST(ShippedWorld, RandomPlayBreaksNoStoryAndNoInvariant) {
  const int worlds = is_long_run() ? 100 : 1;
  for (int seed = 0; seed < worlds; ++seed) {
    TestWorld world(shipped_decks(), {}, std::to_string(seed));
    EXPECT_EQ(play_at_random(world, std::to_string(seed), 800).size(), 800U);
  }
}

}  // namespace
}  // namespace labyrinth

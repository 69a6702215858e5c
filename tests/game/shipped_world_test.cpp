#include "base/dice.hpp"
#include "base/lists.hpp"
#include "game/game.hpp"
#include "game/support/test_world.hpp"
#include "support/long_run.hpp"

namespace labyrinth {
namespace {

/// Three players press buttons at random while time passes, and gives every reply with a view.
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
    replies.push_back(to_json(reply) + to_json(world.view(dice.pick(names))));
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

/// Whether the command asks for a list to pick from, which is shown whole.
bool asks_for_a_list(std::string_view line) {
  constexpr std::array<std::string_view, 21> verbs{
      "options",  "shop",   "buy",    "sell",  "stock",   "unstock", "stalls",
      "shuffler", "plug",   "unplug", "props", "journal", "map",     "builds",
      "compose",  "derive", "titles", "trek",  "trade",   "inspect", "assets"};
  return contains(verbs, line.substr(0, line.find(' ')));
}

TEST(ShippedWorld, OffersSixActionsAtMostAndTheRestAStepAway) {
  constexpr std::array<std::string_view, 2> names{"ada", "bo"};
  constexpr std::array asides{"look",  "duel ", "party ", "browse",
                              "dream", "wake",  "home",   "north"};
  int cuts = 0;
  for (int seed = 0; seed < (is_long_run() ? 60 : 1); ++seed) {
    TestWorld world(shipped_decks(), {{"pace", "0"}, {"garden_wait", "1m"}}, std::to_string(seed));
    auto dice = Dice::seeded(std::to_string(seed));
    std::array<Reply, 2> replies{world.send(names[0], "look"), world.send(names[1], "look")};
    for (int press = 0; press < 700 && !HasFailure(); ++press) {
      const size_t who = dice.below(2);
      Reply& reply = replies.at(who);
      Action pressed = dice.chance(60) ? reply.actions.at(0) : dice.pick(reply.actions);
      if (dice.chance(10)) pressed = {"", dice.pick(asides)};
      if (pressed.line.ends_with(' ')) {
        // Nobody can be asked who is not there.
        world.send("host",
                   fmt::format("teleport {} {}", names.at(who), world.venue(names.at(1 - who))));
        pressed.line += names.at(1 - who);
      }
      reply = world.press(names.at(who), pressed);
      if (press % 10 == 0) world.wait(std::chrono::seconds(20));
      SCOPED_TRACE(fmt::format("seed {}: {}: {}", seed, pressed.line, to_json(reply.actions)));
      const auto choices = std::ranges::count_if(
          reply.actions, [](const Action& each) { return each.at.has_value(); });
      // A scene's choices are numbered, and so all shown, with room for "More…" after them.
      if (!asks_for_a_list(pressed.line)) {
        EXPECT_LE(std::ssize(reply.actions), std::max<ptrdiff_t>(6, choices + 2));
      }
      const auto more = std::ranges::find(reply.actions, "options", &Action::line);
      if (more == reply.actions.end()) continue;
      ++cuts;
      EXPECT_EQ(more + 1, reply.actions.end());
      EXPECT_FALSE(world.press(names.at(who), *more).actions.empty());
    }
  }
  EXPECT_GT(cuts, 100);
}

TEST(ShippedWorld, AChallengeIsAnsweredFirstWithinTheSixAndHidesNothing) {
  TestWorld world(shipped_decks());
  for (const auto* name : {"ada", "bo"}) {
    world.send(name, "look");
    world.send("host", fmt::format("teleport {} the-market", name));
  }
  const auto before = world.send("bo", "options").actions;
  ASSERT_EQ(world.code("ada", "duel bo"), "ok");
  const auto shown = world.send("bo", "look").actions;
  ASSERT_EQ(shown.size(), 6U);
  EXPECT_EQ(shown.front().label, "Decline");
  EXPECT_EQ(world.press("bo", shown.back()).actions.size(), before.size() + 2);
}

}  // namespace
}  // namespace labyrinth

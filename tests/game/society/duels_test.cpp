#include <deque>

#include "engine/audit.hpp"
#include "game/society/duel.hpp"
#include "game/society/parish.hpp"

namespace labyrinth::society {
namespace {

/// Starts one, and gives whoever is to move and then the other.
std::pair<std::string, std::string> start_duel(Parish& world) {
  world.play("ada", {"duel bo"});
  const Reply begun = world.click("bo", world.send("bo", "look"), "Duel ada to the death");
  if (begun.data["duel"]["your_turn"] == Value(true)) return {"bo", "ada"};
  return {"ada", "bo"};
}

TEST(Duels, NeedConsentAndAChallengeLapses) {
  Parish world;
  EXPECT_EQ(world.code("ada", "duel ada"), "bad_target");
  EXPECT_EQ(world.code("bo", "accept"), "no_challenge");
  world.play("ada", {"duel bo"});
  EXPECT_EQ(world.code("ada", "accept"), "no_challenge");
  EXPECT_EQ(world.code("ada", "attack bo"), "not_here");
  world.wait(2min);
  EXPECT_EQ(world.code("bo", "accept"), "no_challenge");
  EXPECT_THAT(world.text("ada", "duel bo"), HasSubstr("Your challenge to bo has lapsed."));
  world.play("bo", {"decline"});
  EXPECT_EQ(world.code("bo", "accept"), "no_challenge");
  world.play("ada", {"duel bo", "home"});
  EXPECT_EQ(world.code("bo", "accept"), "not_here");
}

TEST(Duels, TurnsAlternateUntilOneDiesThroughARestart) {
  Parish world;
  auto [mover, waiter] = start_duel(world);
  for (const auto* line : {"home", "door 1", "browse", "murder cy", "duel cy"})
    EXPECT_EQ(world.code(mover, line), "in_duel") << line;
  world.restart();
  int turns = 0;
  for (; world.alive(mover); std::swap(mover, waiter)) {
    ASSERT_LT(++turns, 100);
    ASSERT_EQ(world.code(waiter, "attack"), "not_your_turn");
    world.wait(119s);
    world.play(mover, {"attack"});
    EXPECT_THAT(world.text(waiter, "look"), HasSubstr(mover + " attacks"));
  }
  EXPECT_GT(turns, 6);
  EXPECT_TRUE(world.alive(waiter));
  EXPECT_EQ(world.code(waiter, "home"), "ok");
}

TEST(Duels, ACounterWorksForWhoeverGoesSecondToo) {
  Parish world;
  const auto [first, second] = start_duel(world);
  world.play(first, {"wait"});
  std::string told;
  for (int round = 0; round < 4; ++round) {
    world.play(second, {"counter"});
    told += world.text(first, "attack");
  }
  EXPECT_THAT(told, HasSubstr("returns the blow"));
}

TEST(Duels, WhoeverLetsTwoMinutesPassForfeitsHoweverTheyStall) {
  Parish world;
  const auto [mover, waiter] = start_duel(world);
  world.wait(100s);
  world.play(mover, {"special", "foes", "say Wait a moment."});
  world.play(waiter, {"fight"});
  world.wait(20s);
  EXPECT_THAT(world.text(mover, "look"), HasSubstr("forfeit the duel"));
  EXPECT_FALSE(world.alive(mover));
  EXPECT_TRUE(world.alive(waiter));
}

TEST(Duels, AreOffIfAModeratorMovesOneOfThem) {
  Parish world;
  start_duel(world);
  world.move("ada", "chapel");
  world.wait(5min);
  EXPECT_THAT(world.text("bo", "look"), HasSubstr("The duel is off"));
  EXPECT_TRUE(world.alive("ada") && world.alive("bo"));
}

TEST(Duels, ABotAcceptsAtOnceAndOneButtonIsEnough) {
  Parish world;
  arrange(world.engine(),
          [](Transaction& tx) { open_account(tx, "Tuck (bot)", {.identity = "bot:1"}).value(); });
  Reply reply = world.send("ada", "duel Tuck (bot)");
  for (int press = 0; press < 2 && reply.data.find("duel"); ++press)
    reply = world.press("ada", reply.actions.front());
  EXPECT_NE(world.data("cy", "inspect Tuck (bot)")["alive"], Value(world.alive("ada")));
}

TEST(Duels, APersonIsDeadOnlyForTheirKillerAndOnlyForThatLife) {
  Parish world(
      DeckFiles{{"creatures/c.json", R"({"name": "Mr Pym", "health": 3, "attack": {"damage": 1}})"},
                {"scenes/s.json", scene_json("tea", "* [Sip]\nAh.", R"("discovery": 0)")},
                {"quests/more.json", R"({"name": "Tea", "stages": {"text": "Have tea.",
                   "venue": "green", "person": "mr-pym", "scene": "tea"}})"}});
  world.click("ada", world.send("ada", "look pym"), "Duel");
  EXPECT_THAT(world.text("ada", "fight"), HasSubstr("A quest is broken, for this life: Tea."));
  EXPECT_EQ(world.code("ada", "talk pym"), "unknown_person");
  EXPECT_NE(world.code("ada", "pursue tea"), "ok");
  EXPECT_EQ(world.karma("ada"), -2);
  EXPECT_EQ(world.code("bo", "talk pym"), "ok");
  world.slay("ada");
  world.wait(10min);
  EXPECT_EQ(world.code("ada", "talk pym"), "ok");
}

using Line = std::pair<std::string, std::string>;

/// After the challenges, sends both acceptances before either commits. With two engines, each
/// works from its own cache.
void expect_one_duel(const std::vector<Line>& challenges, const std::array<Line, 2>& acceptances,
                     size_t engines, size_t first) {
  const Setting setting = Parish().engine().setting();
  MemoryStore store(engines > 1);
  std::deque<Engine> nodes;
  for (size_t node = 0; node < engines; ++node) nodes.emplace_back(setting, store);
  std::map<std::string, AgentId> ids;
  for (const auto* name : {"ada", "bo", "cy"})
    arrange(nodes[0], [&](Transaction& tx) { ids[name] = open_account(tx, name).value()->id; });
  std::map<Line, Reply> replies;
  const auto start = [&](size_t node, const Line& line) {
    nodes[node % engines].submit({.agent = ids[line.first], .line = line.second},
                                 [&, line](Reply reply) { replies[line] = std::move(reply); });
  };
  for (const auto& line : challenges) {
    start(0, line);
    nodes[0].flush();
  }
  for (const size_t node : {first, 1 - first}) start(node, acceptances.at(node));
  for (const size_t node : {first, 1 - first}) nodes[node % engines].flush();

  EXPECT_TRUE(replies.at(acceptances.at(first)).ok);
  EXPECT_EQ(replies.at(acceptances.at(1 - first)).error.value().code, "no_challenge");
  Engine fresh(setting, store);
  arrange(fresh, [&](Transaction& tx) {
    std::multiset<const Duel*> duels;
    for (const auto& [name, id] : ids) duels.insert(duel_of(tx, id));
    EXPECT_EQ(duels.count(nullptr), 1U);
    EXPECT_EQ(duels.count(*duels.rbegin()), 2U);
  });
  EXPECT_THAT(audit_world(setting, store).findings, IsEmpty());
}

TEST(Duels, OfTwoAcceptedAtOnceExactlyOneBegins) {
  for (const size_t engines : {1U, 2U}) {
    for (const size_t first : {0U, 1U}) {
      SCOPED_TRACE(fmt::format("{} engines, {} first", engines, first));
      expect_one_duel({{"ada", "duel bo"}, {"ada", "duel cy"}},
                      {{{"bo", "accept"}, {"cy", "accept"}}}, engines, first);
      expect_one_duel({{"ada", "duel cy"}, {"bo", "duel cy"}},
                      {{{"cy", "accept ada"}, {"cy", "accept bo"}}}, engines, first);
      expect_one_duel({{"ada", "duel bo"}, {"bo", "duel cy"}},
                      {{{"bo", "accept"}, {"cy", "accept"}}}, engines, first);
    }
  }
}

}  // namespace
}  // namespace labyrinth::society

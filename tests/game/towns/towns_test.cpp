#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

/// One roomset with all that leads to a Relic, and a second Memory that touches its own.
DeckFiles orchard() {
  return {
      {"venues/venues.json",
       json_list({room_json("home", 1, R"("tags": ["home", "start"])"),
                  room_json("press", 2, R"("roomset": "orchard", "when": "depth == 0")"),
                  room_json("branch", 3, R"("roomset": "orchard", "when": "depth == 1")"),
                  room_json("windfall", 2, R"json("roomset": "orchard", "tags": "town",
                    "when": "unseen(orchard) == 0", "hint": "where",
                    "exits": {"to": "roots", "when": "depth >= 6", "refusal": "Not so shallow."})json"),
                  room_json("roots", 0, R"("exits": {"to": "windfall"})"),
                  room_json("temple", 2, R"("tags": "temple")"), room_json("hearth", 1),
                  room_json("pantry", 2)})},
      {"roomsets/sets.json", R"({"name": "orchard", "starter": true})"},
      {"lore/lore.json", R"({"name": "where", "description": "See it all."})"},
      {"props/props.json", R"([{"name": "seed", "tags": "relic", "bound": true, "browsable": false},
         {"name": "key", "bound": true, "browsable": false, "on_use": "It hums."},
         {"name": "spoon", "bound": true, "browsable": false, "on_use": "It rings."},
         {"name": "pebble", "browsable": false}])"},
      {"people/people.json", R"({"name": "Quill", "roles": [
         {"venue": "press", "when": "in_memory", "role": "the apprentice", "lines": "First day."},
         {"venue": "press", "role": "the presser", "x": 0, "y": 3, "scenes": "wasps",
          "hints": "where", "lines": "Mind out."},
         {"venue": "windfall", "role": "the mayor"}]})"},
      {"scenes/scenes.json",
       json_list({scene_json("wasps", "Wasps!"),
                  scene_json("ask", "* [No]\n-> END\n* [Yes]\n~ advance_quest(\"apple\")\n-> END"),
                  scene_json("rite", "~ advance_quest(\"rite\")")})},
      {"quests/quests.json", R"([{"name": "apple", "giver": "quill", "reward": "key", "stages": [
           {"text": "Ask.", "venue": "windfall", "scene": "ask", "person": "quill"},
           {"text": "Climb.", "venue": "branch"},
           {"text": "Return.", "venue": "windfall", "scene": "ask"}]},
         {"name": "rite", "reward": "seed",
          "stages": {"text": "Kneel.", "venue": "temple", "scene": "rite"}}])"},
      {"memories/memories.json", R"json([{"name": "blossom", "town": "windfall", "key": "key",
           "temple": "temple", "paths": [["windfall", "press", "temple"], ["windfall", "branch"]],
           "touches": {"from": "temple", "to": "pantry", "when": "carries(spoon)"}},
         {"name": "supper", "town": "hearth", "key": "spoon", "paths": [["hearth", "pantry"]]}])json"}};
}

void send_all(TestWorld& world, std::initializer_list<const char*> lines) {
  for (const auto* line : lines) ASSERT_EQ(world.code("host", line), "ok") << line;
}

TEST(Towns, TheExampleDeckHasNoFault) {
  EXPECT_EQ(problems_of(orchard()), "");
}

TEST(People, PlayASceneThenHintAndAreTalkedToByBumping) {
  TestWorld world(orchard());
  EXPECT_EQ(world.code("ada", "talk"), "unknown_person");
  EXPECT_THAT(world.text("ada", "explore"), HasSubstr("Quill, the presser, is here."));
  EXPECT_EQ(world.data("ada", "browse")["found"], "nothing") << "their scenes are theirs alone";
  EXPECT_EQ(world.text("ada", "talk to the presser"), "Wasps!");
  EXPECT_THAT(world.text("ada", "map"), Not(HasSubstr("See it all.")));
  EXPECT_EQ(world.view("ada")["people"]["quill"]["y"], 3);
  EXPECT_THAT(world.text("ada", "walk 0 3"), HasSubstr("You will remember: where"));
  const Value position = world.data("ada", "venue")["position"];
  EXPECT_FALSE(position["x"] == 0 && position["y"] == 3);
  EXPECT_EQ(world.text("ada", "talk"), "Mind out.");
  EXPECT_THAT(world.text("ada", "map"), HasSubstr("See it all."));
  EXPECT_THAT(world.text("ada", "talk quil"), HasSubstr("Mind out."));
}

TEST(Towns, AQuarterOpensOnlyAtItsDepthAndAWarpOutOfTheShuffleFindsTheDoorsShut) {
  TestWorld world(orchard());
  EXPECT_EQ(world.code("host", "warp"), "nowhere_to_warp");
  send_all(world, {"explore", "explore", "explore"});
  EXPECT_THAT(world.text("host", "door 1"), HasSubstr("Not so shallow."));
  EXPECT_EQ(world.code("host", "travel roots"), "no_way");
  send_all(world, {"home", "warp quill", "door 2", "home", "shuffle"});
  EXPECT_THAT(world.text("host", "warp windfall"), HasSubstr("doors stay shut"));
  EXPECT_EQ(world.code("host", "door 2"), "door_shut");
}

TEST(Towns, AQuarterIsOpenWhenItsTownLiesDeepEnough) {
  auto deck = orchard();
  auto& venues = deck["venues/venues.json"];
  venues.replace(venues.find(">= 6"), 4, ">= 3");
  TestWorld world(deck);
  send_all(world, {"explore", "explore", "explore"});
  EXPECT_EQ(world.data("host", "explore")["venue"], "roots");
}

TEST(Quests, OfferAStageUntilItsSceneAdvancesItAndThenTheWayToTheNext) {
  TestWorld world(orchard());
  send_all(world, {"explore", "explore"});
  const Reply town = world.send("host", "explore");
  EXPECT_EQ(town.text.back(), "A quest begins: apple. Ask.");
  EXPECT_EQ(town.actions.front().line, "pursue apple");
  send_all(world, {"pursue", "choose 1", "talk"});
  EXPECT_EQ(world.send("host", "choose 2").actions.front().line, "travel branch");
  EXPECT_THAT(world.text("host", "pursue apple"), HasSubstr("Return."));
  send_all(world, {"home", "shuffle"});
  EXPECT_EQ(world.send("host", "look").actions.front().line, "warp windfall");
  send_all(world, {"warp windfall", "pursue", "choose 2"});
  EXPECT_THAT(world.carried("host"), ElementsAre("key"));
  EXPECT_EQ(world.code("host", "pursue"), "no_quest");
}

TEST(Quests, ARewardWaitsForRoom) {
  TestWorld world(orchard());
  for (int pebble = 0; pebble < 60; ++pebble) world.send("host", "grant host pebble");
  send_all(world, {"teleport host temple"});
  EXPECT_THAT(world.text("host", "pursue"), HasSubstr("too full"));
  EXPECT_THAT(world.text("host", "drop pebble"), HasSubstr("You now have a seed"));
}

TEST(Memories, ReplaceTheShuffleUntilHomeAndMayTouch) {
  TestWorld world(orchard());
  send_all(world, {"grant host key", "explore"});
  EXPECT_THAT(world.text("host", "use key"), HasSubstr("only in windfall"));
  send_all(world, {"explore", "explore"});
  const auto shuffle = chart_of(world, "host").rooms;
  const Value doors = world.data("host", "use key")["doors"];
  EXPECT_EQ(doors.at(1)["to"], "press");
  EXPECT_EQ(doors.at(2)["to"], "branch");
  EXPECT_EQ(world.data("host", "door 3")["doors"].size(), 1U);
  EXPECT_THAT(world.text("host", "walk 2 0"), HasSubstr("only wall"));
  EXPECT_THAT(world.text("host", "travel press"), HasSubstr("the apprentice"));
  world.restart();
  EXPECT_EQ(world.data("host", "explore")["venue"], "temple");
  EXPECT_EQ(world.code("host", "door 2"), "door_shut");
  send_all(world, {"grant host spoon"});
  EXPECT_THAT(world.text("host", "door 2"), HasSubstr("another Memory altogether: supper"));
  EXPECT_EQ(world.data("host", "door 2")["venue"], "temple");
  EXPECT_EQ(world.data("host", "home")["doors"].at(0)["to"], "press");
  EXPECT_EQ(chart_of(world, "host").rooms, shuffle);
  EXPECT_THAT(world.text("host", "door 1"), HasSubstr("the presser"));
}

TEST(Memories, AQuarterIsNotOpenOnlyWhenSeenFromTheMemoryNextDoor) {
  for (const auto* condition : {"depth >= 3", "colour_depth(orchard) >= 2"}) {
    auto deck = orchard();
    auto& venues = deck["venues/venues.json"];
    venues.replace(venues.find("depth >= 6"), 10, condition);
    TestWorld world(deck);
    send_all(world, {"grant host key", "grant host spoon", "teleport host windfall", "use key"});
    for (int room = 0; room < 5; ++room) send_all(world, {"explore"});
    EXPECT_EQ(world.venue("host"), "hearth") << condition;
    EXPECT_THAT(world.text("host", "explore"), HasSubstr("No door")) << condition;
  }
}

TEST(Towns, TheFirstButtonReachesTheRelicThoughTheWayIsLostMidway) {
  for (const size_t lost_at : {5, 9, 12, 15, 18, 21}) {
    TestWorld world(orchard(), {}, std::to_string(lost_at));
    OneButtonPlayer player(world, "ada", std::to_string(lost_at));
    while (player.log.size() < 70 && world.data("ada", "quests")["relics"].size() == 0) {
      player.press();
      if (player.log.size() != lost_at) continue;
      for (const auto* line : {"home", "shuffle", "unplug orchard"})
        player.reply = world.send("ada", line);
    }
    EXPECT_LT(player.log.size(), 70U) << player.last_presses();
  }
}

TEST(DeckCheck, ExplainsFaultsInMemoriesQuestsAndPeople) {
  const auto after = [](const std::string& file, std::string_view from, std::string_view to) {
    auto deck = orchard();
    deck[file].replace(deck[file].find(from), from.size(), to);
    return problems_of(deck);
  };
  EXPECT_THAT(
      after("memories/memories.json", R"("press", "temple")", R"("press"], ["roots2", "temple")"),
      HasSubstr("no path leads to the Temple"));
  EXPECT_THAT(after("memories/memories.json", R"("to": "pantry")", R"("to": "press")"),
              HasSubstr("another Memory"));
  EXPECT_THAT(after("quests/quests.json", R"("scene": "rite")", R"("scene": "wasps")"),
              HasSubstr("this stage never ends"));
  EXPECT_THAT(after("people/people.json", R"("y": 3)", R"("y": 9)"), HasSubstr("free floor"));
  EXPECT_THAT(after("props/props.json", R"(, "on_use": "It hums.")", ""), HasSubstr("on_use"));
}

}  // namespace
}  // namespace labyrinth

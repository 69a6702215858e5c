#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

std::string ink_prop(std::string_view name, std::string_view ink) {
  return fmt::format(R"({{"name": "{}", "starting": true, "on_use": {}}})", name,
                     to_json(std::string(ink)));
}

/// Home has one door. Roomsets a, b and c are starters, and d can be found.
DeckFiles shuffler_deck(std::vector<std::string> rooms,
                        const std::vector<std::string>& props = {}) {
  rooms.push_back(room_json("home", 1, R"("tags": ["home", "start"], "default": true)"));
  return {{"venues/venues.json", json_list(rooms)},
          {"roomsets/sets.json", R"([{"name": "a", "starter": true}, {"name": "b", "starter": true},
                                     {"name": "c", "starter": true}, {"name": "d"}])"},
          {"props/props.json", json_list(props)}};
}

TEST(Shuffler, RoomsetsAndSlotsAreFoundPluggedAtHomeAndOutlastDeath) {
  TestWorld world(shuffler_deck(
      {room_json("a1", 1, R"("roomset": "a")"), room_json("d1", 1, R"("roomset": "d")")},
      {ink_prop("card", "~ find_roomset(\"d\")"), ink_prop("slot", "~ find_slot(\"one\")"),
       ink_prop("pill", "VAR state = \"death\"\nOh.")}));
  EXPECT_EQ(world.code("ada", "plug d"), "unknown_roomset");
  world.send("ada", "explore");
  EXPECT_THAT(world.text("ada", "use card"), HasSubstr("A new roomset"));
  for (const auto* line : {"plug d", "unplug a", "shuffle"})
    EXPECT_EQ(world.code("ada", line), "not_at_home");
  world.send("ada", "home");
  EXPECT_EQ(world.code("ada", "plug d"), "no_free_slot");
  EXPECT_EQ(world.code("ada", "shuffle d"), "not_plugged");
  for (int time = 0; time < 2; ++time) world.send("ada", "use slot");
  EXPECT_EQ(world.data("ada", "plug d")["slots"], 4);
  EXPECT_EQ(world.data("ada", "explore")["venue"], "d1") << "a door was added for it";

  world.send("ada", "use pill");
  world.wait(std::chrono::minutes(11));
  const Value shuffler = world.data("ada", "shuffler");
  EXPECT_EQ(shuffler["slots"], 4);
  EXPECT_EQ(shuffler["roomsets"].at(3)["plugged"], true);
  EXPECT_TRUE(world.data("ada", "venue")["doors"].at(0)["to"].is_null());
}

TEST(Shuffler, HasAtMostSevenSlots) {
  TestWorld world(shuffler_deck({}, {ink_prop("slot", "~ find_slot(RANDOM(1, 1000000))")}));
  for (int time = 0; time < 6; ++time) world.send("ada", "use slot");
  EXPECT_EQ(world.data("ada", "shuffler")["slots"], 7);
}

TEST(Shuffler, RoomsBeyondAReshuffledRoomsetCloseRanks) {
  TestWorld world(shuffler_deck({room_json("a1", 2, R"("roomset": "a")"),
                                 room_json("b1", 2, R"("roomset": "b", "when": "depth == 1")"),
                                 room_json("c1", 2, R"("roomset": "c", "when": "depth == 2")")}));
  for (const auto* line : {"explore", "explore", "explore", "home"}) world.send("ada", line);
  EXPECT_EQ(world.data("ada", "shuffle a")["doors"].at(0)["to"], "b1");
  EXPECT_EQ(world.data("ada", "door 1")["doors"].at(1)["to"], "c1");
  EXPECT_EQ(world.data("ada", "explore")["venue"], "a1");
}

TEST(Doors, TheOneAddedToALastDeadEndHasACellThatCanBeWalkedInto) {
  const std::string dead_end = R"("roomset": "a", "doors": 1, "tags": "tiny")";
  TestWorld world(shuffler_deck({fmt::format(R"({{"name": "a1", {}}})", dead_end),
                                 fmt::format(R"({{"name": "a2", {}}})", dead_end)}));
  const Value first = world.data("ada", "explore")["venue"];
  const Value door = world.view("ada")["doors"]["2"];
  ASSERT_FALSE(door.is_null());
  EXPECT_EQ(
      world.data("ada", fmt::format("walk {} {}", to_json(door["x"]), to_json(door["y"])))["venue"],
      first == "a1" ? "a2" : "a1");
}

TEST(Explore, DoesNotLoopThroughAVenueThatSendsOneBack) {
  TestWorld world(shuffler_deck(
      {room_json("a1", 3, R"("roomset": "a", "on_enter": "VAR state = \"goto:home\"\nOut!")"),
       room_json("a2", 1, R"json("roomset": "a", "when": "visited(a1)")json")}));
  EXPECT_THAT(world.text("ada", "explore"), HasSubstr("Out!"));
  EXPECT_EQ(world.data("ada", "explore")["venue"], "a2");
  EXPECT_THAT(world.text("ada", "travel a1"), HasSubstr("Out!")) << "one may still insist";
}

TEST(Explore, JudgesADoorByTheRoomsThatItWillHavePassed) {
  TestWorld world(
      shuffler_deck({room_json("a1", 3, R"("roomset": "a", "when": "depth == 0")"),
                     room_json("a2", 1, R"("roomset": "a", "when": "depth == 1")"),
                     room_json("b1", 1, R"("roomset": "b", "when": "rooms_since(a2) == 1")")}));
  for (const auto* venue : {"a1", "a2", "b1"})
    EXPECT_EQ(world.data("ada", "explore")["venue"], venue);
}

TEST(Alignment, ComesOfRoomsScenesAndCharms) {
  auto deck = shuffler_deck({room_json("a1", 2, R"("roomset": "a", "alignment": -2)")},
                            {ink_prop("mirror", "{alignment()}"), ink_prop("prayer", "~ align(1)"),
                             R"({"name": "candle"})"});
  deck["charms/a.json"] = R"({"name": "Candle", "prop": "candle", "alignment": 3})";
  TestWorld world(deck);
  for (const auto* line : {"explore", "home", "door 1"}) world.send("host", line);
  EXPECT_EQ(world.text("host", "use mirror"), "-2");
  for (const auto* line : {"use prayer", "grant host candle"}) world.send("host", line);
  EXPECT_EQ(world.text("host", "use mirror"), "2");
  world.send("host", "drop candle");
  EXPECT_EQ(world.text("host", "use mirror"), "-1");
}

TEST(Rifts, JoinTwoVenuesForEveryoneUntilTheyClose) {
  TestWorld world(shuffler_deck({room_json("d1", 2, R"("roomset": "d")")},
                                {ink_prop("knife", "~ open_rift(\"d1\")")}));
  EXPECT_EQ(world.code("bo", "cross"), "no_rift");
  world.send("ada", "use knife");
  const Value rift = world.view("bo")["rifts"]["1"];
  EXPECT_EQ(
      world.data("bo", fmt::format("walk {} {}", to_json(rift["x"]), to_json(rift["y"])))["venue"],
      "d1");
  EXPECT_THAT(world.text("bo", "door 1"), HasSubstr("not in your present shuffle"));
  EXPECT_EQ(world.code("bo", "cross 2"), "no_rift");
  EXPECT_EQ(world.data("bo", "cross")["venue"], "home");
  world.wait(std::chrono::minutes(61));
  EXPECT_EQ(world.code("bo", "cross"), "no_rift");
}

TEST(Death, CanBeSwitchedOff) {
  TestWorld world(shuffler_deck({room_json("a1", 2, R"("roomset": "a")")},
                                {ink_prop("pill", "VAR state = \"death\"\nOh.")}),
                  {{"death", "false"}});
  for (const auto* line : {"explore", "use pill"}) world.send("ada", line);
  EXPECT_EQ(world.data("ada", "me")["alive"], true);
  EXPECT_EQ(world.data("ada", "venue")["doors"].at(0)["to"], "a1");
  EXPECT_THAT(world.carried("ada"), ElementsAre("pill"));
}

TEST(Map, ShowsOnlyWhatIsKnownAndEachLineGoesThere) {
  TestWorld world(shuffler_deck({room_json("a1", 3, R"("roomset": "a", "when": "depth == 0")"),
                                 room_json("a2", 2, R"("roomset": "a", "when": "depth == 1")"),
                                 room_json("a3", 2, R"("roomset": "a", "when": "depth == 2")")}));
  for (const auto* name : {"ada", "ada", "bo"}) world.send(name, "explore");
  const Reply reply = world.send("ada", "map");
  EXPECT_EQ(reply.picture, "map");
  EXPECT_THAT(reply.text.front(), HasSubstr("You are here: a2, 2 doors from home. Your map has 3 "
                                            "places and 2 unknown doors."));
  EXPECT_THAT(to_json(reply), Not(HasSubstr("a3")));
  const Value venue = reply.data["map"]["venues"].at(1);
  for (const auto* axis : {"x", "y", "z"})
    EXPECT_EQ(world.data("bo", "map")["map"]["venues"].at(1)[axis], venue[axis]);
  EXPECT_EQ(world.data("ada", std::string(venue["line"].text()))["venue"], "a1");
  EXPECT_EQ(world.code("ada", "travel a3"), "unknown_venue");
}

TEST(DeckCheck, SaysWhyARoomCanNeverAppear) {
  const auto problems = [](std::string_view fields) {
    return problems_of(shuffler_deck(
        {room_json("a1", 2, R"("roomset": "a")"),
         room_json("town", 2,
                   R"json("roomset": "a", "tags": "town", "when": "unseen(a) == 0")json"),
         room_json("a2", 2, fmt::format(R"("roomset": "a", {})", fields))}));
  };
  const auto when = [&](std::string_view formula) {
    return problems(fmt::format(R"("when": "{}")", formula));
  };
  for (const auto* fine : {"depth * 3 == 21", "dark and alignment > -2", "visited(a1)", "karma > 9",
                           "not plugged(b) and seen(a) >= 1"}) {
    EXPECT_EQ(when(fine), "") << fine;
  }
  for (const auto* never : {"depth > 3 and depth < 2", "light and dark", "false", "visited(a2)"})
    EXPECT_THAT(when(never), HasSubstr("can never appear")) << never;
  EXPECT_THAT(when("not plugged(a)"), HasSubstr("always plugged in"));
  EXPECT_THAT(when("visited(town)"), HasSubstr("\"town\" cannot appear before it"));
  EXPECT_THAT(when("unseen(a) == 0"), HasSubstr("unseen counts \"a2\""));
  EXPECT_THAT(when("color_depth(a) > 1"), HasSubstr("Did you mean \"colour_depth\""));
  EXPECT_THAT(problems(R"("weight": "0 - depth")"), HasSubstr("never above 0"));
}

}  // namespace
}  // namespace labyrinth

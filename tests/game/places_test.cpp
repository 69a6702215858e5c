
#include "game/support/test_world.hpp"

namespace labyrinth {
namespace {

DeckFiles drawn(std::string_view rows) {
  return {
      {"blocks/all.json",
       R"([{"name": "table", "shape": "thing"}, {"name": "stool", "shape": "thing", "height": 1}])"},
      {"props/all.json", R"({"name": "pearl"})"},
      {"venues/venues.json", fmt::format(R"([{{"name": "Hall", "default": true, "doors": 1,
             "layout": {{"rows": [{}], "key": {{"t": "table", "s": "stool"}}}}}},
             {{"name": "Attic", "channel": "hall"}}])",
                                         rows)}};
}

const std::string two_chambers = R"(
    "#########",
    "#@st#...#",
    "#~..#...1",
    "#.......#",
    "#########")";

TEST(Stepping, WallsWaterAndTablesBlockAndAStoolIsClimbed) {
  TestWorld world(drawn(two_chambers));
  EXPECT_THAT(world.text("ada", "step n"), HasSubstr("wall"));
  EXPECT_THAT(world.text("ada", "step south"), HasSubstr("water"));
  EXPECT_EQ(to_json(world.data("ada", "step se")["position"]), R"({"x":2,"y":2,"z":1})");
  EXPECT_THAT(world.text("ada", "step NE"), HasSubstr("table"));
  EXPECT_EQ(world.data("ada", "step n")["position"]["z"], 2);
  EXPECT_EQ(world.code("ada", "step sideways"), "bad_arguments");
}

TEST(Sight, AViewHoldsOnlyWhatHasBeenSeen) {
  TestWorld world(drawn(two_chambers));
  for (const auto* line : {"walk 3 3", "walk 7 3", "walk 6 1", "browse", "drop pearl"})
    EXPECT_EQ(world.code("bo", line), "ok") << line;

  const Value hidden = world.view("ada");
  EXPECT_EQ(hidden["terrain"]["rows"]["1"].text().substr(5), "    ");
  EXPECT_EQ(hidden["agents"].size(), 1U);
  EXPECT_EQ(hidden["props"].size(), 0U);
  EXPECT_EQ(world.code("ada", "walk 6 1"), "blocked");

  world.send("ada", "walk 3 3");
  EXPECT_EQ(world.data("ada", "walk 5 3")["path"].size(), 2U);
  const Value shown = world.view("ada");
  EXPECT_EQ(shown["agents"].size(), 2U);
  EXPECT_EQ(shown["props"].size(), 1U);
  EXPECT_EQ(shown["doors"]["1"]["known"], false);
  EXPECT_NE(shown["terrain"]["rows"]["1"].text()[3], ' ') << "remembered";
  EXPECT_EQ(shown["terrain"]["lit"]["1"].text()[3], '0');
}

TEST(Stepping, OntoADoorPassesIt) {
  TestWorld world(drawn(two_chambers));
  for (const auto* line : {"walk 3 3", "walk 7 3"}) world.send("ada", line);
  EXPECT_EQ(world.data("ada", "step ne")["venue"], "attic");
  EXPECT_EQ(to_json(world.data("ada", "door 1")["position"]), R"({"x":7,"y":2,"z":1})");
}

TEST(Terrain, OnceSeenItNeverMoves) {
  TestWorld world(drawn(two_chambers));
  const Value before = world.view("ada")["terrain"]["rows"];
  world.restart(drawn(R"("#1#", "#@#", "###")"));
  EXPECT_EQ(world.view("ada")["terrain"]["rows"], before);
}

TEST(Roomsets, AMisspeltOneIsNamed) {
  EXPECT_THAT(problems_of({{"roomsets/a.json", R"({"name": "Attics"})"},
                           {"venues/a.json", R"({"name": "Loft", "roomset": "atics"})"}}),
              HasSubstr("Did you mean \"attics\"?"));
}

TEST(Layouts, FaultsAreNamed) {
  EXPECT_EQ(problems_of(drawn(two_chambers)), "");
  EXPECT_THAT(problems_of(drawn(R"("#1#", "#@q")")), HasSubstr("\"q\" is not in the key"));
  EXPECT_THAT(problems_of(drawn(R"("1#@")")), HasSubstr("nobody can walk to door 1"));
  EXPECT_THAT(problems_of(drawn(R"("#@#")")), HasSubstr("\"1\" is not drawn"));
  EXPECT_THAT(problems_of(drawn(R"("###")")), HasSubstr("no \"@\""));
  EXPECT_THAT(problems_of(drawn('"' + std::string(65, '.') + '"')), HasSubstr("1 to 64 cells"));
}

}  // namespace
}  // namespace labyrinth

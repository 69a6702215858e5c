#include "game/places/venue_card.hpp"
#include "pictures/paint/cutaway.hpp"
#include "pictures/support.hpp"
#include "pictures/view_sketch.hpp"

namespace labyrinth {
namespace {

using paint::DioramaSketch;
using paint::ViewSketch;

/// Two rooms with no way between them. The agent is in the west one.
DeckFiles two_rooms(std::string_view hidden_color) {
  return {
      {"blocks/blocks.json",
       fmt::format(R"([{{"name": "secret", "shape": "ground", "color": "{}"}}])", hidden_color)},
      {"venues/venues.json", R"({"name": "Hall", "default": true, "doors": 0,

             "layout": {"key": {"s": "secret"}, "rows": ["#########", "#...#sss#", "#.@.#sss#", "#...#sss#", "#########"]}})"}};
}

View view_in_a_climb() {
  return {.agent = AgentId("me"),
          .parts = ViewParts(parse_json(R"({
    "place": {"name": "The Scrapyard"},
    "agents": {"me": {"x": 3, "y": 3, "color": "#56b88a"}},
    "terrain": {
      "rows": {"0": "##############", "1": "#......o.....#", "2": "#......o.....#",
               "3": "#......o..,,,#", "4": "#.......###,,#", "5": "#.......#,,,,#", "6": "##############"},
      "lit": {"0": "111111111", "1": "111111111", "2": "111111111", "3": "111111111",
              "4": "111111111", "5": "111111111", "6": "111111111"},
      "legend": {"#": {"shape": "wall", "color": "#8890a0", "texture": "brick"},
                 ".": {"shape": "ground", "color": "#8c8478", "texture": "tiles"},
                 ",": {"shape": "ground", "color": "#8c8478", "texture": "tiles", "elsewhen": true},
                 "o": {"shape": "thing", "glyph": "&", "color": "#b09070", "ground": "#8c8478", "obstacle": true}}},
    "features": {"a": {"kind": "exit", "x": 11, "y": 1, "glyph": "<", "color": "#ffffff"}},
    "creatures": {
      "1": {"name": "sweeper", "x": 6, "y": 5, "glyph": "s", "color": "#c0c0e0", "health": 1,
            "side": "neutral", "mood": "asleep", "intent": "is asleep"},
      "2": {"name": "crane", "x": 4, "y": 2, "glyph": "C", "color": "#e0a050", "health": 0.5, "side": "foe",
            "mood": "hunting", "intent": "winds up a swing", "marks": [{"x": 3, "y": 3}, {"x": 4, "y": 3}]}},
    "climb": {"core": 14, "max_core": 30, "timeline": 2,
      "exits": [{"number": 1, "label": "???", "x": 11, "y": 1}],
      "watch": [{"number": 1, "open": true, "foe": true, "color": "#e8b060"},
                {"number": 2, "open": true, "color": "#60c0e8"},
                {"number": 3, "open": false, "color": "#c080e0"}]}})")
                                 .value())};
}

TEST(Views, NothingHiddenReachesAPicture) {
  TestWorld red(two_rooms("#ff0000")), blue(two_rooms("#0000ff"));
  EXPECT_TRUE(painted(shown_by<ViewSketch>(red, "Wren", "look")).png ==
              painted(shown_by<ViewSketch>(blue, "Wren", "look")).png);
  EXPECT_TRUE(painted(shown_by<DioramaSketch>(red, "Wren", "picture")).png ==
              painted(shown_by<DioramaSketch>(blue, "Wren", "picture")).png);
}

TEST(Views, ShowWhereTheAgentStandsAndWhoIsThere) {
  TestWorld world;
  const Picture alone = painted(shown_by<ViewSketch>(world, "Wren", "look"));
  world.send("Ana", "look");
  const auto view = shown_by<ViewSketch>(world, "Wren", "look");
  ASSERT_EQ(view.agents.size(), 2U);
  EXPECT_EQ(std::ranges::find(view.agents, true, &paint::Figure::own)->name, "Wren");
  EXPECT_FALSE(painted(view).png == alone.png);
}

TEST(Views, ShippedVenuesKeepWithinTheLimits) {
  TestWorld world(shipped_decks());
  const auto& venues = world.engine().setting().catalogue->all<VenueCard>();
  for (size_t number = 0; number < venues.size(); number += is_long_run() ? 1 : venues.size() / 6) {
    const std::string& id = venues[number]->id.text;
    world.send("host", "leave");
    ASSERT_EQ(world.code("host", "teleport host " + id), "ok");
    for (const char* kind : {"view", "diorama"}) {
      const Picture picture = painted(sketched(world, "host", {kind}).value());
      expect_within_limits(picture);
      keep(fmt::format("{}-{}", kind, id), picture.png);
    }
  }
}

TEST(Views, AClimbShowsItsPerilsAndItsWatch) {
  ViewSketch view = sketch_view(view_in_a_climb());
  EXPECT_EQ(view.tint, "#60c0e8");
  EXPECT_EQ(view.creatures.at(0).name, "crane");
  EXPECT_EQ(view.features.at(0).label, "???");
  Picture last = painted(view);
  keep("climb", last.png);
  const auto shows = [&] {
    const Picture before = std::exchange(last, painted(view));
    return before.png != last.png;
  };
  view.creatures[0].marks.clear();
  EXPECT_TRUE(shows());
  view.creatures[0].health = 0.1;
  EXPECT_TRUE(shows());
  view.creatures[0].intent = "flees";
  EXPECT_TRUE(shows());
  view.watch[2].open = true;
  EXPECT_TRUE(shows());
  view.watch[0].foe = false;
  EXPECT_TRUE(shows());
  view.health = 3;
  EXPECT_TRUE(shows());
  EXPECT_FALSE(shows());
}

TEST(Views, AVastPlaceIsCroppedAroundTheAgent) {
  ViewSketch view;
  view.terrain.legend["é"] = {{.color = "#608050"}, "ground"};
  for (int y = 0; y < 200; ++y) {
    for (int x = 0; x < 200; ++x) view.terrain.rows[std::to_string(y)] += "é";
  }
  view.agents.push_back({{{.color = "#ff00ff"}, 190, 120}, true, true});
  const Picture picture = painted(view);
  expect_within_limits(picture);
  EXPECT_GT(count_of(picture, 0xf020f0, 48), 50);
}

TEST(Dioramas, TheRoofIsCutAwayOnlyForThoseUnderIt) {
  DioramaSketch hut{.outdoors = true, .width = 12, .depth = 12, .height = 5};
  hut.palette = {{}, {.shape = "wall", .form = "cube"}};
  hut.voxels.content.resize(size_t{12} * 12 * 5);
  for (int y = 0; y < 12; ++y) {
    for (int x = 0; x < 12; ++x) {
      hut.voxels.content[hut.offset(x, y, 0)] = 1;
      hut.voxels.content[hut.offset(x, y, 4)] = static_cast<char>(x < 5 && y < 5);
    }
  }
  hut.agents.push_back({{{}, 9, 9, 1}, true, true});
  hut.voxels.content[hut.offset(11, 0, 3)] = 1;
  EXPECT_FALSE(paint::Cutaway(hut).at(11, 0, 3)) << "a branch from beyond the box";
  EXPECT_TRUE(paint::Cutaway(hut).at(0, 0, 4));
  hut.agents[0].x = hut.agents[0].y = 2;
  EXPECT_FALSE(paint::Cutaway(hut).at(0, 0, 4));
  EXPECT_TRUE(paint::Cutaway(hut).at(11, 11, 0));
}

TEST(Dioramas, TheFullestBoxKeepsWithinTheLimits) {
  DioramaSketch box{.width = box.max_side, .depth = box.max_side, .height = box.max_height};
  Dice dice = Dice::seeded("rubble");
  box.palette.resize(1);
  for (const char* form :
       {"cube", "roof", "glass", "trunk", "foliage", "door", "fence", "tuft", "flower", "crop",
        "mushroom", "crystal", "lamp", "bed", "table", "thing"})
    box.palette.push_back({{.color = fmt::format("#{:06x}", dice.below(1 << 24))},
                           "wall",
                           "stone",
                           "",
                           "",
                           1,
                           false,
                           false,
                           form});
  while (std::ssize(box.voxels.content) < int64_t{box.width} * box.depth * box.height)
    box.voxels.content += static_cast<char>(dice.chance(80) ? 0 : dice.between(1, 16));
  expect_within_limits(painted(box));
}

}  // namespace
}  // namespace labyrinth

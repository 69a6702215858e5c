#include "pictures/support.hpp"

namespace labyrinth {
namespace {

Result<paint::Sketch> chart_of(std::string_view bars) {
  TestWorld world;
  const auto json = fmt::format(R"({{"chart": {{"title": "Karma", "bars": {}}}}})", bars);
  return sketched(world, "Wren", {"chart", parse_json(json).value()});
}

paint::MapSketch map_of(int venues) {
  constexpr std::array colors{"#e0685c", "#56b88a", "#5c9ce6"};
  paint::MapSketch map{.name = "The Shuffled World", .here = "3"};
  const int columns = static_cast<int>(std::sqrt(venues)) + 1;
  for (int number = 0; number < venues; ++number) {
    const int row = number / columns;
    map.venues.push_back({.id = std::to_string(number),
                          .name = fmt::format("The Room of {} Clocks", number),
                          .color = colors.at(static_cast<size_t>(number * 3 / venues)),
                          .landmark = number == 0   ? "home"
                                      : number == 7 ? "town"
                                                    : "none",
                          .x = number % columns + row % 2 * 0.5,
                          .y = row * 0.9,
                          .depth = number / 2,
                          .unknown_doors = number % 3});
    map.passages.push_back({std::to_string(number / 2), std::to_string(number)});
  }
  return map;
}

TEST(Charts, BarsAreInProportion) {
  const Picture picture = painted(chart_of(R"([{"label": "a", "value": 30, "color": "#00ff00"},
                                               {"label": "b", "value": -10, "color": "#0000ff"}])")
                                      .value());
  EXPECT_NEAR(1.0 * count_of(picture, 0x20f020, 40) / count_of(picture, 0x2020f0, 40), 3, 0.2);
  EXPECT_EQ(picture.alt, "A chart. Karma: a 30, b -10.");
}

TEST(Charts, OddBarsAreDrawnOrRefused) {
  std::string many =
      R"([{"value": 1e308}, {"value": -1e308}, 7, {"label": "<b>\u0000\n\u202e", "value": "x"})";
  for (int bar = 0; bar < 100; ++bar) many += fmt::format(R"(, {{"label": "{:m<500}"}})", bar);
  expect_within_limits(painted(chart_of(many + "]").value()));
  expect_within_limits(painted(chart_of(R"([{"value": 0}])").value()));
  EXPECT_EQ(chart_of("[]").error().code, "no_picture");
  EXPECT_EQ(chart_of("3").error().code, "no_picture");
}

TEST(Maps, GrowAsDoorsAreOpened) {
  TestWorld world(
      DeckFiles{{"venues/venues.json",
                 R"([{"name": "Hall", "default": true}, {"name": "Attic", "channel": "hall"}])"}});
  EXPECT_EQ(shown_by<paint::MapSketch>(world, "Wren", "map").venues.size(), 1U);
  world.send("Wren", "explore");
  const auto map = shown_by<paint::MapSketch>(world, "Wren", "map");
  ASSERT_EQ(map.venues.size(), 2U);
  EXPECT_EQ(map.here, "attic");
  EXPECT_EQ(map.venues[1].depth, 1);
  EXPECT_EQ(map.passages.size(), 1U);
}

TEST(Maps, ARedXMarksTheAgentAtAnySize) {
  constexpr uint32_t red = 0xd8221c;
  for (const int venues : {4, 14, 60, 1000}) {
    auto map = map_of(venues);
    const Picture picture = painted(map);
    keep(fmt::format("map-{}", venues), picture.png);
    expect_within_limits(picture);
    map.here = "nowhere";
    EXPECT_GT(count_of(picture, red), count_of(painted(map), red) + 150) << venues;
  }
}

}  // namespace
}  // namespace labyrinth

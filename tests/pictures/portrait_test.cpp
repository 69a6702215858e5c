#include <set>

#include "game/agents/nature.hpp"
#include "pictures/paint/collage.hpp"
#include "pictures/paint/likeness.hpp"
#include "pictures/paint/png.hpp"
#include "pictures/support.hpp"

namespace labyrinth {
namespace {

using paint::PortraitSketch;

const DeckFiles wardrobe{{"props/props.json", R"([
  {"name": "hat", "slot": "head", "glyph": "H", "color": "#00ff00", "starting": true}])"}};

std::string portrait_art() {
  return read_file(data_folder() / "art/portrait.svg", 1 << 20).value();
}

/// Only what tells two people apart at a glance: no stars, no tilt of the head.
std::string plain_features(const std::string& art, const PortraitSketch& portrait) {
  const paint::Likeness likeness(portrait);
  const paint::Collage parts(art, portrait.seed);
  std::string features = parts.choose("hair") + parts.choose("eye") + parts.choose("mouth");
  for (const auto color : {likeness.skin, likeness.hair, likeness.cloak, likeness.sky})
    features += paint::hex_of(color);
  return features + fmt::format("{} {}", likeness.physique.x, likeness.physique.y);
}

TEST(Portraits, AThousandAgentsLookDifferent) {
  constexpr size_t agents = 1000;
  constexpr int columns = 10, rows = 4;
  const size_t to_paint = is_long_run() ? agents : size_t{columns} * rows;
  TestWorld world;
  const std::string art = portrait_art();
  std::set<std::string> looks;
  std::set<Digest> pictures;
  paint::Canvas sheet(columns * 200, rows * 260);
  for (int number = 0; number < int{agents}; ++number) {
    PortraitSketch portrait;
    world.engine().run_now([&](Transaction& tx) {
      const AgentId id = open_account(tx, fmt::format("agent{}", number)).value()->id;
      portrait = std::get<PortraitSketch>(sketch_picture(tx, id, {"portrait/" + id.text}).value());
      return refuse("undone", "A crowd would only slow the test.");
    });
    looks.insert(plain_features(art, portrait));
    if (std::cmp_greater_equal(number, to_paint)) continue;
    const Picture picture = painted(portrait);
    pictures.insert(hash_of(picture.png));
    const int row = number / columns;
    sheet.within({number % columns * 200.0, row * 260.0}, {0.5, 0.5}, 0,
                 [&] { sheet.put(decoded(picture), {}); });
  }
  EXPECT_EQ(looks.size(), agents);
  EXPECT_EQ(pictures.size(), to_paint);
  keep("contact-sheet", paint::to_png(sheet));
}

TEST(Portraits, EveryoneSeesTheSameOneAndItShowsWhatIsWorn) {
  TestWorld world(wardrobe);
  const Picture hatted = painted(shown_by<PortraitSketch>(world, "Wren", "me"));
  expect_within_limits(hatted);
  EXPECT_TRUE(painted(shown_by<PortraitSketch>(world, "Ana", "inspect Wren")).png == hatted.png);
  world.restart();
  EXPECT_TRUE(painted(shown_by<PortraitSketch>(world, "Wren", "me")).png == hatted.png);

  ASSERT_EQ(world.code("Wren", "remove hat"), "ok");
  EXPECT_GT(count_of(hatted, 0x40f840, 64), 1000);
  EXPECT_EQ(count_of(painted(shown_by<PortraitSketch>(world, "Wren", "me")), 0x40f840, 40), 0);
}

TEST(Portraits, EverySlotCanBeSeen) {
  for (const char* slot : {"head", "face", "neck", "body", "back", "hand", "arm", "wrists",
                           "finger", "waist", "legs", "feet", "tail"}) {
    PortraitSketch portrait{.seed = 1, .worn = {{{.glyph = "M", .color = "#00ff00"}, slot}}};
    const Picture lettered = painted(portrait);
    portrait.worn[0].glyph = "O";
    EXPECT_FALSE(painted(portrait).png == lettered.png) << slot;
    EXPECT_GT(count_of(lettered, 0x40f840, 64), 60) << slot;
  }
}

TEST(Portraits, EveryPhysiqueThatALifeCanHaveIsItsOwnShape) {
  Dice dice = Dice::seeded("lives");
  std::map<std::string, std::pair<double, double>> shapes;
  std::set<std::pair<double, double>> different{{1, 1}};
  for (int life = 0; life < 200; ++life) {
    const std::string bearing = draw_bearing(dice);
    const auto [width, height] = paint::Likeness({.bearing = bearing}).physique;
    shapes[bearing.substr(0, bearing.find(','))] = {width, height};
    different.emplace(width, height);
  }
  EXPECT_EQ(different.size(), shapes.size() + 1);
}

TEST(Portraits, ANewPartChangesOnlyThoseWhoGetIt) {
  const std::string art = portrait_art();
  const std::string more = art + "\n<g id=\"hair-new\">\n</g>";
  int changed = 0;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    const std::string hair = paint::Collage(more, seed).choose("hair");
    if (hair == "hair-new") {
      ++changed;
    } else {
      EXPECT_EQ(hair, paint::Collage(art, seed).choose("hair"));
    }
  }
  EXPECT_GT(changed, 0);
}

}  // namespace
}  // namespace labyrinth

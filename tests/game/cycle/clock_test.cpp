#include "game/cycle/galthea.hpp"
#include "game/cycle/triumph.hpp"
#include "game/tower/ending.hpp"

namespace labyrinth {
namespace {

using std::chrono::days;
using std::chrono::hours;

const DeckFiles two_omens{
    {"omens/omens.json", R"([{"name": "Calm", "description": "All is well."},
       {"name": "Gale", "from": 0.5, "description": "It blows.", "strangeness": 100, "foes": 100,
        "sights": "The walls sag.", "creatures": "gust", "rifts": 2}])"},
    {"creatures/gust.json", R"({"name": "gust", "attack": {"damage": 1}})"},
    {"roomsets/attic.json", R"({"name": "Attic", "starter": true})"},
    {"venues/venues.json", R"([{"name": "Hall", "default": true},
       {"name": "Loft", "roomset": "attic"}, {"name": "Eaves", "roomset": "attic"}])"},
    {"legends/legend.json", R"({"name": "The Shed", "clues": "Try the shed.", "place": "The Shed",
       "venue": "hall", "content": "There he is.", "truth": "He is in the shed."})"}};

Galthea small_world() {
  return Galthea({Deck::of("test", two_omens)});
}

Reply win(Galthea& world, std::string_view name, turning::Feat feat = turning::Feat::tristan) {
  const AgentId id = world.id_of(name);
  Reply reply;
  world.with([&](Transaction& tx) { reply = turning::triumph(tx, id, feat, Card{}); });
  return reply;
}

TEST(Clock, DoesNotRunWithoutOmens) {
  TestWorld world;
  world.send("ada", "look");
  world.wait(days(100));
  EXPECT_THAT(world.text("ada", "maelstrom"), HasSubstr("will never turn"));
  EXPECT_EQ(world.code("ada", "chronicle"), "no_chronicle");
}

TEST(Clock, WarnsEveryoneOnceOfEachStage) {
  Galthea world = small_world();
  EXPECT_THAT(world.text("ada", "look"), Not(HasSubstr("All is well")));
  world.wait(days(14));
  EXPECT_EQ(
      std::ranges::count(world.notices, "It blows. The world turns in 14 days.", &Notice::text), 1);
  EXPECT_THAT(world.text("ada", "look"), HasSubstr("It blows. The world turns in 14 days."));
  EXPECT_THAT(world.text("ada", "look"), Not(HasSubstr("It blows")));
  EXPECT_EQ(world.data("ada", "world")["maelstrom"], Value(0.5));
}

TEST(Clock, ShowsInRoomsFoesAndRiftsAsItRises) {
  Galthea world = small_world();
  world.play("host", {"teleport host loft"});
  EXPECT_THAT(world.text("host", "look"), Not(HasSubstr("sag")));
  EXPECT_EQ(world.view("host")["creatures"].size(), 0U);
  world.wait(days(15));
  EXPECT_THAT(world.text("host", "look"), HasSubstr("The walls sag."));
  EXPECT_EQ(world.view("host")["creatures"].size(), 1U);
  const Reply hall = world.send("ada", "look");
  EXPECT_GE(hall.data["rifts"].size(), 1U);
  EXPECT_THAT(text_of(hall), Not(HasSubstr("sag")));
}

TEST(Clock, IsDelayedOnceByEachFeatAndByAWeekAtMost) {
  Galthea world = small_world();
  EXPECT_THAT(text_of(win(world, "ada")), HasSubstr("bought everyone 1 day"));
  win(world, "ada");
  EXPECT_EQ(world.time_left(), days(29));
  win(world, "ada", turning::Feat::summit);
  EXPECT_EQ(world.time_left(), days(30));
  for (int other = 0; other < 9; ++other) win(world, fmt::format("finder{}", other));
  EXPECT_EQ(world.time_left(), days(35));
  world.wait(days(35) - hours(1));
  EXPECT_EQ(world.data("ada", "maelstrom")["cycle"], Value(1));
  world.wait(hours(2));
  EXPECT_EQ(world.data("ada", "maelstrom")["cycle"], Value(2));
  EXPECT_EQ(world.time_left(), days(28) - hours(1));
}

TEST(Triumph, OffersRebirthOnce) {
  Galthea world = small_world();
  EXPECT_EQ(world.code("ada", "reborn"), "not_earned");
  const Reply reply = win(world, "ada");
  EXPECT_EQ(reply.actions.at(0).label, "Play on");
  world.restart();
  EXPECT_THAT(text_of(world.press("ada", reply.actions.at(1))), HasSubstr("life number 2"));
  EXPECT_EQ(world.data("ada", "me")["alive"], Value(true));
  EXPECT_EQ(world.code("ada", "reborn"), "not_earned");
}

TEST(Triumph, TheSummitTellsTheTrueLegendButADreamOrABranchDoesNot) {
  Galthea world = small_world();
  const AgentId ada = world.id_of("ada");
  const auto end_climb = [&](climbing::Stakes stakes, bool summit) {
    Reply reply;
    const climbing::EndingCard ending{.summit = summit};
    world.with([&](Transaction& tx) {
      reply = {};
      tx.emit(climbing::ClimbEnded{ada, stakes, {}, &ending, reply});
    });
    return text_of(reply);
  };
  EXPECT_EQ(end_climb(climbing::Stakes::dream, true), "");
  EXPECT_EQ(end_climb(climbing::Stakes::life, false), "");
  EXPECT_THAT(end_climb(climbing::Stakes::life, true), HasSubstr("He is in the shed."));
  EXPECT_EQ(world.time_left(), days(29));
}

}  // namespace
}  // namespace labyrinth

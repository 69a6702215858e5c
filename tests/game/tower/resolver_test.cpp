#include "game/tower/arena.hpp"

namespace labyrinth {
namespace {

/// It never misses.
constexpr auto biter = R"({"id": "b", "name": "biter", "health": 500,
  "attack": {"verb": "bite", "damage": 4, "accuracy": 100}})";

TEST(Resolver, NothingHappensUntilTheClimberActs) {
  Arena arena(creatures_of(biter), {passage("@b..")});
  arena.wait(std::chrono::hours(3));
  for (const auto* line : {"look", "foes", "examine 1 0", "props", "step north"}) arena.play(line);
  EXPECT_EQ(arena.number("core"), 40);
  EXPECT_EQ(arena.number("turn"), 0);
  for (int turn = 0; turn < 4; ++turn) arena.play("wait");
  EXPECT_LT(arena.number("core"), 40);
}

TEST(Resolver, AQuickCreatureStepsTwiceToASlowOnesOnce) {
  const auto gap_after_three_turns = [](int speed) {
    Arena arena(creatures_of(fmt::format(
                    R"({{"id": "b", "name": "b", "speed": {}, "finesse": 9, "sight": 12,
                         "quirks": ["keen"], "attack": {{"damage": 1}}}})",
                    speed)),
                {passage("@......b")});
    for (int turn = 0; turn < 3; ++turn) arena.play("wait");
    return arena.creatures().at(0).x - 1;
  };
  EXPECT_EQ(gap_after_three_turns(100), 4);
  EXPECT_EQ(gap_after_three_turns(200), 1);
}

TEST(Resolver, ACounterLessensABlowAndReturnsPartOfIt) {
  Arena arena(creatures_of(R"({"id": "b", "name": "b", "health": 500, "finesse": 9,
    "attack": {"damage": 12, "accuracy": 100, "piercing": true}})"),
              {passage("@b..")});
  arena.play("counter");
  EXPECT_GT(arena.creatures().at(0).wounds, 0);
  EXPECT_THAT(40 - arena.number("core"), testing::AllOf(testing::Ge(3), testing::Le(6)));
}

TEST(Resolver, AWoundUpBlowMarksItsCellsAndMissesWhoeverStepsAway) {
  Arena arena(creatures_of(R"({"id": "b", "name": "b", "health": 500, "finesse": 9,
    "quirks": ["still", "keen"],
    "attack": {"name": "Slam", "damage": 20, "windup": 1, "accuracy": 100}})"),
              {passage(".@b.")});
  const Value foe = arena.play("wait").data["creatures"].at(0);
  EXPECT_EQ(foe["intent"].text(), "winding up Slam");
  EXPECT_EQ(to_json(foe["marks"]), R"([{"x":2,"y":1}])");
  arena.play("step west");
  EXPECT_EQ(arena.number("core"), 40);
}

TEST(Resolver, ExamineGivesTheOddsAndTheGroundChangesThem) {
  const auto chance_from = [](const std::string& row) {
    Arena arena(creatures_of(biter), {passage(row)});
    arena.play("step east");
    arena.play("attack");
    for (const auto& field : arena.play("examine 1 0").fields) {
      if (field.name == "You") return std::stoi(field.value);
    }
    return 0;
  };
  EXPECT_EQ(chance_from("@.b"), 80);
  EXPECT_EQ(chance_from("@=b"), 90);
  EXPECT_EQ(chance_from("@~b"), 70);
}

TEST(Resolver, FightStopsWhenBadlyHurtAndOffersAWayOut) {
  Arena arena(creatures_of(biter), {passage("<...@b")});
  const Reply reply = arena.play("fight");
  EXPECT_EQ(reply.data["stopped"].text(), "hurt");
  EXPECT_GT(arena.number("core"), 0);
  EXPECT_THAT(labels_of(reply), testing::IsSupersetOf({"Flee", "Guard", "Last Stand"}));
  EXPECT_EQ(arena.play("fight flee").data["stopped"].text(), "exit");
}

TEST(Resolver, AFallNamesItsCauseAndShowsTheLastTurns) {
  Arena arena(creatures_of(biter), {passage("@b")});
  const Reply reply = arena.play("fight last-stand");
  EXPECT_THAT(std::string(reply.data["record"]["outcome"].text()), HasSubstr("Fell to a biter"));
  EXPECT_EQ(reply.fields.at(0).name, "Your last turns");
  EXPECT_THAT(reply.fields.at(0).value, HasSubstr("bites you"));
  EXPECT_EQ(reply.actions.at(0).line, "climb");
}

TEST(Resolver, FactionsFightEachOther) {
  Arena arena(creatures_of(R"([
    {"id": "a", "name": "ant", "faction": "ants", "health": 90, "attack": {"damage": 9}},
    {"id": "b", "name": "bee", "faction": "bees", "health": 4, "attack": {"damage": 1}}])"),
              {passage("@#ab")});
  for (int turn = 0; turn < 8; ++turn) arena.play("wait");
  ASSERT_EQ(arena.creatures().size(), 1);
  EXPECT_EQ(arena.creatures()[0].card.text, "a");
  EXPECT_EQ(Arena::whole(arena.climb()["level"]["experience"]), 0);
}

TEST(Resolver, ThePeacefulFightOnlyOnceStruck) {
  Arena arena(creatures_of(R"({"id": "b", "name": "b", "health": 500, "peaceful": true,
    "starts": "working", "attack": {"damage": 4, "accuracy": 100}})"),
              {passage("@b")});
  for (int turn = 0; turn < 4; ++turn) arena.play("wait");
  EXPECT_EQ(arena.number("core"), 40);
  for (int turn = 0; turn < 3; ++turn) arena.play("attack 1");
  EXPECT_LT(arena.number("core"), 40);
}

TEST(Resolver, AStrategyCardDecidesWhatACreatureDoes) {
  Arena arena({{"creatures/all.json", R"({"id": "b", "name": "b", "strategy": "shy",
                 "finesse": 9, "attack": {"damage": 4, "accuracy": 100}})"},
               {"strategies/all.json", R"({"name": "Shy", "rules":
                 [{"when": "range < 3", "do": "back_off"}, {"do": "wait"}]})"}},
              {passage("@b.....")});
  for (int turn = 0; turn < 6; ++turn) arena.play("wait");
  EXPECT_EQ(arena.creatures().at(0).x, 4);
  EXPECT_EQ(arena.number("core"), 40);
}

TEST(Resolver, ATrickIsToldAtTheFirstMeetingOnly) {
  Arena arena(
      creatures_of(R"({"id": "b", "name": "bore", "starts": "asleep", "hint": "It talks."})"),
      {passage("@..b")});
  EXPECT_THAT(arena.told("wait"), HasSubstr("It talks."));
  EXPECT_THAT(arena.told("wait"), Not(HasSubstr("It talks.")));
}

DeckFiles wolf_den() {
  return {{"venues/venues.json", R"({"name": "Den", "default": true})"},
          {"creatures/all.json", R"({"name": "wolf", "health": 30, "venues": ["den"], "sight": 12,
             "quirks": ["keen"], "attack": {"damage": 3, "accuracy": 100}})"}};
}

TEST(Skirmish, HealthComesBackWithTheClockOutsideTheTower) {
  TestWorld world(wolf_den());
  world.send("Ada", "look");
  for (int turn = 0;
       turn < 40 && world.view("Ada")["vigor"]["health"] == world.view("Ada")["vigor"]["max"];
       ++turn)
    world.send("Ada", "wait");
  EXPECT_EQ(world.code("Ada", "home"), "in_fight");
  world.send("Ada", "fight");
  EXPECT_EQ(world.view("Ada")["creatures"].size(), 0);
  EXPECT_NE(world.view("Ada")["vigor"]["health"], world.view("Ada")["vigor"]["max"]);
  world.wait(std::chrono::minutes(20));
  EXPECT_EQ(world.view("Ada")["vigor"]["health"], world.view("Ada")["vigor"]["max"]);
}

TEST(Skirmish, SomeoneWhoIsIdleIsNotHarmedInAnothersTime) {
  TestWorld world(wolf_den(), {{"death", "false"}});
  world.send("Idle", "look");
  bool was_bitten = false;
  for (int turn = 0; turn < 30; ++turn) {
    world.send("Busy", "wait");
    was_bitten |= world.view("Busy")["vigor"]["health"] != world.view("Busy")["vigor"]["max"];
  }
  EXPECT_TRUE(was_bitten);
  EXPECT_EQ(world.view("Idle")["vigor"]["health"], world.view("Idle")["vigor"]["max"]);
}

}  // namespace
}  // namespace labyrinth

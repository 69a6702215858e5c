#include "game/tower/arena.hpp"

namespace labyrinth {
namespace {

using climbing::Climber;

const Rules with_parts{{"solo", "true"}, {"tower", "ascent"}};

TEST(Timelines, AnObstacleIsPassedByShiftingAndABlockedShiftIsFree) {
  Arena arena({}, {passage("@%..<"), passage("...%<")});
  EXPECT_THAT(arena.told("step east"), HasSubstr("clear in timeline 2"));
  arena.play("shift 2");
  arena.play("step east");
  const Value before = arena.climb();
  EXPECT_EQ(before["watch"].at(0)["open"], Value(false));
  EXPECT_EQ(arena.refusal("shift 1"), "blocked");
  EXPECT_EQ(arena.refusal("shift 3"), "bad_timeline");
  EXPECT_EQ(arena.climb(), before);
  EXPECT_GT(Arena::whole(before["alert"]), 0);
}

TEST(Timelines, ExploreCrossesThemAndSweepDoesNot) {
  Arena arena({}, {passage("@.%....<"), passage("....%..<")});
  arena.play("sweep");
  EXPECT_EQ(arena.number("timeline"), 1);
  EXPECT_EQ(arena.climb()["exits"].size(), 0);
  EXPECT_EQ(arena.play("explore").data["stopped"].text(), "exit");
  arena.play("ascend");
  EXPECT_EQ(arena.number("depth"), 2);
}

TEST(Timelines, AnAdjacentFoeStrikesDuringAShiftAndOnlyOneThatShiftsFollows) {
  for (const bool follows : {false, true}) {
    Arena arena(creatures_of(fmt::format(R"({{"id": "b", "name": "b", "finesse": 9, "quirks": [{}],
                                            "attack": {{"damage": 6, "accuracy": 100}}}})",
                                         follows ? R"("shifts")" : "")),
                {passage("@b.."), passage("....")});
    arena.play("shift 2");
    EXPECT_LT(arena.number("core"), 40);
    EXPECT_EQ(arena.creatures().size(), follows ? 1 : 0);
    EXPECT_EQ(arena.climb()["watch"].at(0)["foe"], Value(!follows));
  }
}

TEST(Timelines, OnlyTheOccupiedOneAdvances) {
  Arena arena(
      creatures_of(R"({"id": "b", "name": "b", "quirks": ["keen"], "attack": {"damage": 1}})"),
      {passage("@......"), passage("......b")});
  for (int turn = 0; turn < 10; ++turn) arena.play("wait");
  arena.play("shift 2");
  EXPECT_EQ(arena.creatures().at(0).x, 7);
}

TEST(Comforts, ScoutStopsAtAnythingNewWhileExploreTakesItInStride) {
  const DeckFiles files{{"parts/all.json", R"({"id": "p", "name": "tonic", "slot": "potion",
    "bonus": {"strength": 1}})"}};
  const Drawing row = passage("@..............p..............<");
  EXPECT_EQ(Arena(files, {row, row}).play("scout").data["stopped"].text(), "new");
  Arena arena(files, {row, row});
  EXPECT_EQ(arena.play("explore").data["stopped"].text(), "exit");
  EXPECT_EQ(arena.play("props").data["props"].size(), 1);
}

TEST(Comforts, AKnownDangerIsQuestionedOnce) {
  Arena arena({}, {passage("@^.")});
  EXPECT_THAT(arena.told("step east"), HasSubstr("burn"));
  EXPECT_EQ(arena.position(), (Point{1, 1}));
  arena.play("step east");
  EXPECT_EQ(arena.position(), (Point{2, 1}));
}

TEST(Comforts, EmbersAreCrossedOnlyWhenThereIsNoOtherWay) {
  Arena round({}, {{"#####", "#@^<#", "#...#", "#####"}});
  round.play("walk 3 1");
  EXPECT_EQ(round.number("core"), 40);
  Arena ringed({}, {passage("@^.<")});
  for (int press = 0; press < 3 && ringed.number("depth") == 1; ++press) ringed.play("ascend");
  EXPECT_EQ(ringed.number("depth"), 2);
}

TEST(Comforts, SomeoneThrownIntoAPocketIsWoundBackToTheStart) {
  Arena arena({}, {passage("@.<%.")});
  arena.edit([](Transaction&, Climber& climber) { climber.body.move_to({5, 1}); });
  EXPECT_THAT(arena.told("explore"), HasSubstr("winds you back"));
  EXPECT_EQ(arena.position(), (Point{1, 1}));
}

TEST(Comforts, AFoeInTheSameDoorwayOfEveryTimelineIsFoughtAtLast) {
  const Drawing row = passage("@..b" + std::string(20, '.') + '<');
  Arena arena(creatures_of(R"({"id": "b", "name": "b", "starts": "asleep", "quirks": ["deaf"]})"),
              {row, row});
  std::string story;
  for (int press = 0; press < 4; ++press) story += arena.told("explore");
  EXPECT_THAT(story, HasSubstr("in your way"));
  EXPECT_LT(arena.number("turn"), 20);
}

TEST(Exits, LookAlikeUntilATerminalTellsThemApart) {
  Arena arena({}, {passage("<.T@.>")}, with_parts);
  const Value unknown = arena.view("Ada");
  EXPECT_THAT(to_json(unknown), Not(HasSubstr("Lost Property")));
  for (const auto& exit : *unknown["climb"]["exits"].as<Value::Array>())
    EXPECT_EQ(exit["label"].text(), "???");
  EXPECT_EQ(unknown["features"]["exit@6,1"]["glyph"].text(), "<");
  for (int attempt = 0; attempt < 3; ++attempt) arena.play("hack exits");
  EXPECT_EQ(arena.view("Ada")["features"]["exit@6,1"]["glyph"].text(), ">");
  EXPECT_EQ(arena.refusal("hack map"), "no_terminal");
  arena.play("ascend 2");
  EXPECT_EQ(arena.climb()["branch"].text(), "lost-property");
  EXPECT_EQ(arena.play("route").data["route"].size(), 2);
}

TEST(Growth, AscendingRestoresTheCoreAndOffersASlot) {
  Arena arena({}, {passage("@<")}, with_parts);
  arena.edit([](Transaction&, Climber& climber) { climber.body.wounds = 25; });
  for (int turn = 0; turn < 40; ++turn) arena.play("wait");
  EXPECT_EQ(arena.number("core"), 15);
  const Reply reply = arena.play("ascend");
  EXPECT_EQ(arena.number("core"), 48);
  arena.restart();
  EXPECT_THAT(arena.told("look"), HasSubstr("Choose a new slot"));
  arena.press("Ada", reply.actions.at(0));
  EXPECT_EQ(arena.climb()["slots"]["weapon"], Value(2));
  EXPECT_EQ(arena.press("Ada", reply.actions.at(0)).error->code, "stale");
}

TEST(Growth, RepeatsOfAKindTeachLessAndALevelOffersBoons) {
  Arena arena(
      {{"creatures/all.json", R"({"id": "b", "name": "b", "health": 1, "starts": "asleep"})"},
       {"boons/all.json", R"({"name": "Heft", "bonus": {"health": 10}})"}},
      {passage("@b..b")});
  std::vector<int> experience;
  for (int kill = 0; kill < 2; ++kill) {
    arena.play("fight");
    experience.push_back(Arena::whole(arena.climb()["level"]["experience"]));
  }
  EXPECT_THAT(experience, ElementsAre(8, 13));
  arena.play("choose 1");
  EXPECT_EQ(arena.number("max_core"), 52);
}

TEST(Potions, AreKnownOnceDrunkAndLookDifferentInEachClimb) {
  const DeckFiles files{{"parts/all.json", R"({"id": "p", "name": "potion of heart",
    "slot": "potion", "bonus": {"health": 5}})"}};
  std::set<std::string> looks;
  for (const auto* seed : {"1", "2", "3", "4"}) {
    Arena arena(files, {passage("@pp")}, {{"solo", "true"}, {"tower", "coffeebreak"}}, seed);
    arena.play("step east");
    arena.play("step east");
    EXPECT_THAT(to_json(arena.view("Ada")), Not(HasSubstr("of heart")));
    looks.emplace(arena.play("props").data["props"].at(0)["name"].text());
    arena.play("use 1");
    EXPECT_EQ(arena.play("props").data["props"].at(0)["name"].text(), "potion of heart");
    EXPECT_EQ(arena.number("max_core"), 45);
  }
  EXPECT_GT(looks.size(), 1);
}

TEST(Parts, TakeHitsByTheirCoverageAndBreak) {
  Arena arena({{"creatures/all.json", R"({"id": "b", "name": "b", "health": 99, "finesse": 9,
                 "attack": {"damage": 4, "accuracy": 100}})"},
               {"parts/all.json", R"({"name": "lid", "starting": true, "coverage": 400,
                 "integrity": 8})"}},
              {passage("@b")}, with_parts);
  std::string story;
  for (int turn = 0; turn < 9; ++turn) story += arena.told("wait");
  EXPECT_THAT(story, HasSubstr("Your lid breaks."));
  EXPECT_EQ(arena.play("props").data["props"].size(), 0);
}

TEST(Parts, WeaponsNeedEnergyAndMakeHeat) {
  Arena arena({{"creatures/all.json", R"({"id": "b", "name": "b", "health": 900,
                 "quirks": ["still"]})"},
               {"parts/all.json", R"({"name": "ray", "slot": "weapon", "starting": true,
                 "attack": {"damage": 2, "reach": 5, "energy": 25, "heat": 30}})"}},
              {passage("@..b")}, with_parts);
  arena.play("attack");
  EXPECT_EQ(arena.climb()["energy"]["now"], Value(17));
  EXPECT_EQ(arena.climb()["heat"]["now"], Value(27));
  EXPECT_NE(arena.refusal("attack"), "ok");
}

TEST(Parts, MassBeyondSupportSlowsSteps) {
  Arena arena({{"parts/all.json", R"({"name": "anvil", "starting": true, "mass": 18})"}},
              {passage("@....")}, with_parts);
  arena.play("walk 5 1");
  EXPECT_EQ(arena.number("turn"), 8);
}

TEST(Parts, AreSalvagedFromTheFallenAndFillEmptySlots) {
  Rules rules = with_parts;
  rules["salvage_chance"] = "100";
  Arena arena(
      {{"creatures/all.json", R"({"id": "b", "name": "b", "health": 1, "salvage": ["cog"]})"},
       {"parts/all.json", R"({"name": "cog", "discovery": 0})"}},
      {passage("@b")}, rules);
  arena.play("fight");
  arena.play("explore");
  EXPECT_EQ(arena.play("props").data["props"].at(0)["worn"], Value(true));
}

TEST(Comforts, WhatIsOfferedFirstWorksEvenWhenHeldFast) {
  Arena arena(creatures_of(R"({"id": "b", "name": "b", "finesse": 9, "quirks": ["still", "keen"],
    "attack": {"damage": 1, "reach": 5, "accuracy": 100, "cooldown": 6,
               "effects": [{"kind": "root", "amount": 3}]}})"),
              {passage("@....b"), passage("......")});
  const Reply held = arena.play("wait");
  ASSERT_THAT(text_of(held), HasSubstr("rooted"));
  for (const Action& offered : held.actions) {
    if (offered.label != "Fight") continue;
    EXPECT_TRUE(arena.press("Ada", offered).ok);
  }
  EXPECT_THAT(arena.creatures(), IsEmpty());
}

TEST(Events, ChangeTheClimbThroughInk) {
  Arena arena(
      {{"parts/all.json", R"({"name": "cog"})"},
       {"scenes/all.json",
        scene_json("gift", "EXTERNAL gain_part(part)\n* [Take]\n~ gain_part(\"cog\")\n-> END",
                   R"("discovery": 0)")}},
      {passage("@.")}, with_parts);
  arena.edit([](Transaction& tx, Climber& climber) {
    tx.open<climbing::Landing>(climbing::landing_key(climber.climb, climber.floor))
        .features.push_back({{2, 1}, climbing::FeatureKind::event, 0, CardId("gift")});
  });
  arena.play("step east");
  EXPECT_EQ(arena.refusal("step west"), "in_scene");
  arena.play("choose 1");
  EXPECT_EQ(arena.play("props").data["props"].at(0)["card"].text(), "cog");
}

TEST(Warden, SendsSquadsAtThoseWhoLinger) {
  Rules rules = with_parts;
  rules.insert({{"alert_turns", "1"}, {"first_squad", "10"}});
  Arena arena(creatures_of(R"({"id": "g", "name": "guard", "tags": ["squad"]})"),
              {passage("@" + std::string(20, '.'))}, rules);
  for (int turn = 0; turn < 9; ++turn) arena.play("wait");
  EXPECT_THAT(arena.creatures(), IsEmpty());
  EXPECT_THAT(arena.told("wait"), HasSubstr("squad"));
  EXPECT_EQ(arena.creatures().size(), 2);
}

TEST(Exits, ASignIsDestroyedByABlast) {
  Arena arena(
      {{"creatures/all.json", R"({"id": "b", "name": "b", "health": 900, "quirks": ["still"]})"},
       {"parts/all.json", R"({"name": "mortar", "slot": "weapon", "starting": true,
                 "attack": {"damage": 2, "reach": 5, "area": "burst"}})"}},
      {passage("@...b..")}, with_parts);
  arena.edit([](Transaction& tx, climbing::Climber& climber) {
    tx.open<climbing::Landing>(climbing::landing_key(climber.climb, climber.floor)).features = {
        {{2, 1}, climbing::FeatureKind::sign}, {{6, 1}, climbing::FeatureKind::sign}};
  });
  ASSERT_EQ(arena.refusal("attack"), "ok");
  const Value features = arena.view("Ada")["features"];
  ASSERT_EQ(features.size(), 1U);
  EXPECT_EQ(features.as<Value::Object>()->front().value["x"], Value(2));
}

TEST(Exits, AFloorWithABranchSometimesHintsAtIt) {
  TestWorld world(
      bare_tower({{"branches/z.json", R"({"name": "Attic", "depth": 1,
                     "hint": "It smells of mothballs.", "storeys": [{"zone": "materials"}]})"},
                  {"towers/z.json", R"({"name": "House", "branches": ["attic"], "storeys": [
                     {"zone": "materials", "width": 30, "height": 20}, {"zone": "materials"}]})"}}),
      {{"tower", "house"}});
  constexpr int climbers = 16;
  int hints = 0;
  for (int climber = 0; climber < climbers; ++climber)
    hints += world.text(fmt::format("c{}", climber), "climb").contains("mothballs");
  EXPECT_GT(hints, 0);
  EXPECT_LT(hints, climbers);
}

}  // namespace
}  // namespace labyrinth

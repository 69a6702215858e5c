#include "game/accounts/care.hpp"
#include "game/economy/bazaar.hpp"
#include "game/spells/weave.hpp"

namespace labyrinth {
namespace {

DeckFiles runic_deck() {
  return {{"venues/more.json", R"([
            {"name": "Porch", "tags": "sanctuary"}, {"name": "Shed", "tags": "sanctuary"},
            {"name": "Crypt", "tags": ["sanctuary", "secret"]},
            {"name": "Den", "doors": 1, "layout": {"rows": ["1.....", "......", "..@...", "......"]}}])"},
          {"creatures/rat.json",
           R"({"name": "rat", "health": 3, "starts": "asleep", "venues": ["den"]})"},
          {"runes/runes.json", R"([
            {"name": "Dart", "sort": "form", "cost": 4, "shape": {"reach": 6, "accuracy": 100}, "venues": "bazaar"},
            {"name": "Ember", "cost": 2, "harm": {"verb": "scorch", "damage": 40}, "boon": {}, "venues": "bazaar"},
            {"name": "Great", "sort": "modifier", "cost": 1.5, "strength": 2, "venues": "bazaar"},
            {"name": "Long", "sort": "modifier", "cost": 2, "lasting": 2, "venues": "bazaar"},
            {"name": "Seam", "sort": "form", "cost": 10, "rift": true, "venues": "bazaar"},
            {"name": "Hush", "harm": {}, "boon": {}, "venues": "bazaar", "when": "life > 5"}])"}};
}

/// Ada has 100 coins, and has studied every rune that she can.
struct Coven : Bazaar {
  Coven() : Bazaar(runic_deck()) {
    enrich("ada", 100);
    play("ada", {"study", "study", "study", "study", "study"});
  }
  void move(std::string_view name, std::string_view venue) {
    play("host", {fmt::format("teleport {} {}", name, venue)});
  }
  size_t spells(std::string_view name) { return data(name, "spells")["spells"].size(); }
};

TEST(Spells, AreComposedByButtonsAndPricedByTheirRunes) {
  Coven world;
  EXPECT_EQ(world.code("ada", "study"), "no_rune");
  Reply reply = world.send("ada", "look");
  for (const auto* label : {"Spells", "Compose", "Dart", "Ember (8 coins)", "Add Great (12 coins)"})
    reply = world.click("ada", reply, label);
  EXPECT_EQ(world.coins("ada"), 100);
  reply = world.click("ada", reply, "Make it, for 12 coins");
  EXPECT_THAT(text_of(reply), HasSubstr("Great Ember Dart"));
  EXPECT_THAT(text_of(reply), HasSubstr("24 turns"));
  EXPECT_EQ(world.coins("ada"), 88);
}

TEST(Spells, BadOnesAreRefusedAndCostNothing) {
  Coven world;
  world.play("ada", {"compose dart ember as Toast"});
  const std::map<std::string, std::string> refusals{
      {"compose ember as X", "bad_spell"},
      {"compose as X", "bad_spell"},
      {"compose dart as X", "bad_spell"},
      {"compose dart seam ember as X", "bad_spell"},
      {"compose seam ember as X", "bad_spell"},
      {"compose dart ember great great as X", "bad_spell"},
      {"compose dart ember long as X", "bad_spell"},
      {"compose dart hush as X", "unknown_rune"},
      {"compose ember dart as X", "known_spell"},
      {"compose dart ember great as toast", "name_taken"},
      {"compose dart ember great as", "bad_name"},
      {"compose dart ember great as " + std::string(41, 'x'), "bad_name"},
      {"dub toast as !!!", "bad_name"},
      {"scribe toast", "no_scroll"},
      {"cast jam", "unknown_spell"}};
  for (const auto& [line, code] : refusals) EXPECT_EQ(world.code("ada", line), code) << line;
  EXPECT_EQ(world.coins("ada"), 92);
  EXPECT_EQ(world.code("bo", "compose"), "too_few_runes");
  world.play("bo", {"study", "study", "borrow 20"});
  EXPECT_EQ(world.code("bo", "compose dart ember as Loan"), "marked_coins");
  EXPECT_EQ(world.spells("bo"), 0U);
}

TEST(Spells, AreCastInAFightAndThenNeedTime) {
  Coven world;
  world.play("ada", {"compose dart ember as Toast", "dub toast as Burnt Toast"});
  world.move("ada", "den");
  world.play("ada", {"look"});
  EXPECT_THAT(world.text("ada", "cast burnt toast"), HasSubstr("You scorch the rat"));
  EXPECT_EQ(world.data("ada", "foes")["creatures"].size(), 0U);
  EXPECT_THAT(to_json(world.send("ada", "special")), HasSubstr("Burnt Toast (in 1"));
}

TEST(Spells, PassOnScrollsUnderTheirMakersName) {
  Coven world;
  world.grant("ada", "blank-scroll");
  world.grant("bo", "blank-scroll");
  world.enrich("bo", 20);
  world.play("ada", {"compose dart ember as Toast", "scribe toast", "stock toast for 20"});
  EXPECT_THAT(to_json(world.send("bo", "stalls")), HasSubstr("ada's spell"));
  world.click("bo", world.send("bo", "stalls"), "Buy scroll of Toast");
  world.click("bo", world.send("bo", "use scroll of toast"), "Learn");
  EXPECT_EQ(world.spells("bo"), 1U);
  EXPECT_EQ(world.count("bo", "blank-scroll"), 1);
  EXPECT_EQ(world.code("bo", "scribe toast"), "unknown_rune");
  EXPECT_EQ(world.code("bo", "dub toast as Mine"), "not_yours");

  arrange(world.engine(), [](Transaction& tx) { tx.emit(Forgetting{*account_named(tx, "ada")}); });
  EXPECT_THAT(to_json(world.data("bo", "spells")), Not(HasSubstr("Toast")));
}

TEST(Spells, DieWithTheirCasterButRunesDoNot) {
  Coven world;
  world.play("ada", {"compose dart ember as A", "compose dart ember great as B"});
  world.move("ada", "porch");
  world.play("ada", {"compose seam as C", "compose seam long as D"});
  world.move("ada", "shed");
  EXPECT_EQ(world.code("ada", "compose seam as E"), "head_full");
  world.play("ada", {"unlearn A", "compose seam as E"});
  world.slay("ada");
  EXPECT_EQ(world.spells("ada"), 0U);
  EXPECT_EQ(world.data("ada", "spells")["runes"].size(), 5U);
}

TEST(Spells, ARiftLeadsToWhereItWasComposedAndNeverToASecret) {
  Coven world;
  world.move("ada", "crypt");
  EXPECT_EQ(world.code("ada", "compose seam as Grave"), "no_rift");
  world.move("ada", "porch");
  world.grant("ada", "blank-scroll");
  world.play("ada", {"compose seam long as Back", "scribe back", "unlearn back", "learn scroll"});
  EXPECT_EQ(world.code("ada", "cast back"), "no_rift");
  world.move("ada", "crypt");
  EXPECT_EQ(world.code("ada", "cast back"), "no_rift");
  world.move("ada", "shed");
  world.click("ada", world.send("ada", "cast back"), "Cross the rift to Porch");
  EXPECT_EQ(world.venue("ada"), "porch");
  world.move("bo", "porch");
  world.wait(std::chrono::minutes(119));
  world.play("bo", {"cross"});
  world.wait(std::chrono::minutes(2));
  EXPECT_EQ(world.code("bo", "cross"), "no_rift");
}

TEST(Spells, FadeWhileTheirRunesAreAway) {
  Coven world;
  world.play("ada", {"compose dart ember as Toast"});
  world.restart(bazaar());
  EXPECT_EQ(world.code("ada", "cast toast"), "faded");
  world.play("ada", {"spells", "special"});
  world.restart(bazaar(runic_deck()));
  EXPECT_EQ(world.code("ada", "cast toast"), "no_foe");
}

TEST(Runes, EveryShippedFormTakesEveryElementAndEveryModifierHasAUse) {
  TestWorld world(shipped_decks());
  arrange(world.engine(), [](Transaction& tx) {
    std::map<RuneSort, std::vector<const RuneCard*>> runes;
    for (const auto* rune : tx.cards().all<RuneCard>()) runes[rune->sort].push_back(rune);
    EXPECT_GE(tx.cards().all<RuneCard>().size(), 18U);
    std::set<CardId> useful;
    for (const auto* form : runes[RuneSort::form]) {
      for (const auto* element : runes[RuneSort::element]) {
        EXPECT_EQ(weave_runes(std::array{form, element}).has_value(), !form->rift);
        for (const auto* modifier : runes[RuneSort::modifier]) {
          if (weave_runes(std::array{form, element, modifier})) useful.insert(modifier->id);
        }
      }
    }
    EXPECT_EQ(useful.size(), runes[RuneSort::modifier].size());
  });
}

TEST(Runes, DeckCheckExplainsFaults) {
  const auto problems = problems_of({{"runes/runes.json", R"([
    {"name": "Two Words", "sort": "modifier"}, {"name": "Blob", "sort": "form"},
    {"name": "Mud", "harm": {}}])"}});
  for (const auto* fault : {"one word", "a form needs either", "needs both"})
    EXPECT_THAT(problems, HasSubstr(fault));
}

}  // namespace
}  // namespace labyrinth

#include "cards/sample_kinds.hpp"

namespace labyrinth::sample {
namespace {

const DeckFiles boat = {
    {"props/b.json", R"({"name": "The Old Rope", "id": "R0pe", "tags": "wet"})"},
    {"props/a.json",
     R"([{"name": "oar", "utility": ["row", "row"], "tags": "wet"}, {"name": "tin spoon"}])"}};

TEST(Catalogue, ListsInTheOrderWritten) {
  const auto catalogue = clean(load(boat));
  EXPECT_THAT(ids(catalogue->all<Prop>()), ElementsAre("oar", "tin-spoon", "R0pe"));
  EXPECT_THAT(ids(catalogue->listed<Prop>("tag:wet")), ElementsAre("oar", "R0pe"));
  EXPECT_THAT(ids(catalogue->listed<Prop>("name:the-old-rope")), ElementsAre("R0pe"));
  EXPECT_THAT(ids(catalogue->listed<Prop>("row")), ElementsAre("oar"));
  EXPECT_THAT(catalogue->listed<Prop>("tag:dry"), IsEmpty());
  EXPECT_THAT(catalogue->all<Venue>(), IsEmpty());
  EXPECT_FALSE(catalogue->find<Venue>("oar"));
  EXPECT_FALSE(catalogue->find<Prop>("r0pe"));
  EXPECT_EQ(catalogue->counts().at(1).count, 3U);
}

TEST(Catalogue, FindsCardsAsPeopleNameThem) {
  const auto catalogue = clean(load(boat));
  for (const char* text : {"R0pe", "r0PE", "the old rope", "Old Rope"}) {
    EXPECT_EQ(catalogue->named<Prop>(text).value_or(nullptr), catalogue->find<Prop>("R0pe"))
        << text;
  }
  const auto missing = catalogue->named<Prop>("tin spon");
  ASSERT_FALSE(missing);
  EXPECT_EQ(missing.error().code, "unknown_card");
  EXPECT_EQ(missing.error().message,
            "There is no prop called \"tin spon\". Did you mean \"tin spoon\"?");
  EXPECT_FALSE(catalogue->named<Prop>(""));
}

TEST(Catalogue, ALaterDeckOverridesInPlace) {
  const auto catalogue =
      clean(load_decks({Deck::of("boat", boat),
                        Deck::of("mod", {{"props/z.json", R"({"name": "oar", "attack": 9})"}})}));
  EXPECT_THAT(ids(catalogue->all<Prop>()), ElementsAre("oar", "tin-spoon", "R0pe"));
  EXPECT_EQ(catalogue->find<Prop>("oar")->attack, 9);
  EXPECT_EQ(catalogue->find<Prop>("oar")->origin.deck, "mod");
  EXPECT_THAT(catalogue->listed<Prop>("row"), IsEmpty());
  EXPECT_THAT(catalogue->decks(), ElementsAre("boat", "mod"));
}

TEST(Catalogue, VariantsShareAnIdAndCountOnce) {
  const auto catalogue =
      clean(load({{"scenes/a.json",
                   R"([{"id": "tea", "name": "Le Thé", "locale": "fr"}, {"name": "Tea"}])"}}));
  const auto& variants = catalogue->variants<Scene>("tea");
  ASSERT_EQ(variants.size(), 2U);
  EXPECT_EQ(variants[1]->locale, "fr");
  EXPECT_EQ(catalogue->find<Scene>("tea"), variants[0]);
  EXPECT_THAT(catalogue->all<Scene>(), ElementsAre(variants[0]));
  EXPECT_EQ(catalogue->named<Scene>("le thé").value_or(nullptr), variants[0]);
}

TEST(Rules, AreOfficialWithoutSettingsOrDecks) {
  const auto catalogue = clean(load_catalogue(vocabulary(), {}));
  EXPECT_EQ(catalogue->rules<Breath>().most_breath, 10);
  EXPECT_EQ(catalogue->rule_values()["first_breath"], Value(5));
  EXPECT_THROW(catalogue->rules<Exit>(), std::logic_error);
}

TEST(Rules, TheLastSettingWinsAndTheyAreJudgedTogether) {
  const auto catalogue = clean(load(boat, {{"first_breath", "50"},
                                           {"most_breath", "20"},
                                           {"Most-Breath", "60"},
                                           {"breath_every", "2m"},
                                           {"costs", "[1, 2]"}}));
  const auto& rules = catalogue->rules<Breath>();
  EXPECT_EQ(rules.most_breath, 60);
  EXPECT_EQ(rules.breath_every, std::chrono::minutes(2));
  EXPECT_THAT(rules.costs, ElementsAre(1, 2));
}

TEST(Rules, ABadSettingNamesItsSource) {
  EXPECT_EQ(errors(load(boat, {{"most_breth", "3", "--rule"}})),
            "--rule: there is no rule \"most_breth\". Did you mean \"most_breath\"?\n");
  EXPECT_THAT(errors(load(boat, {{"most_breath", "lots", "mine.toml", 4}})),
              StartsWith("mine.toml:4: the rule \"most_breath\" should be a whole number"));
  EXPECT_EQ(
      errors(load(boat, {{"costs", "1", "a"}, {"most_breath", "2", "b"}, {"costs", "2", "c"}})),
      "b: first_breath is over most_breath\n");
}

TEST(Rules, AreSetAsKeyEqualsValue) {
  const auto setting = parse_rule_setting(" motto = a=b").value();
  EXPECT_EQ(setting.key, "motto");
  EXPECT_EQ(setting.value, "a=b");
  EXPECT_FALSE(parse_rule_setting("motto"));
  EXPECT_FALSE(parse_rule_setting("=3"));
}

TEST(Vocabulary, RefusesANameTwice) {
  Vocabulary words = vocabulary();
  EXPECT_THROW(words.add_kind<Prop>(), std::logic_error);
  EXPECT_THROW(words.add_rules<Breath>(), std::logic_error);
  EXPECT_THROW(words.add_fact({"depth"}), std::logic_error);
  EXPECT_THROW(words.add_function({"give"}), std::logic_error);
}

}  // namespace
}  // namespace labyrinth::sample

#include "base/text.hpp"
#include "cards/limits.hpp"
#include "cards/sample_kinds.hpp"

namespace labyrinth::sample {
namespace {

Loaded props(std::string json) {
  return load({{"props/a.json", std::move(json)}});
}
Loaded venues(std::string json) {
  return load({{"venues/a.json", std::move(json)}});
}

std::string as_utf16(std::string_view text, bool little_endian) {
  std::string bytes;
  for (const char32_t point : U"\uFEFF" + code_points(text)) {
    const auto low = static_cast<char>(point & 0xFFU);
    const auto high = static_cast<char>(point >> 8U);
    bytes += {little_endian ? low : high, little_endian ? high : low};
  }
  return bytes;
}

TEST(Card, NeedsOnlyAName) {
  const auto catalogue = clean(props("\n{\"name\": \"Tristan's Watch\"}"));
  const Prop* watch = catalogue->find<Prop>("tristans-watch");
  ASSERT_TRUE(watch);
  EXPECT_EQ(watch->discovery, 100);
  EXPECT_FALSE(watch->on_use);
  EXPECT_EQ(watch->origin.deck, "deck");
  EXPECT_EQ(watch->origin.file, "deck/props/a.json");
  EXPECT_EQ(watch->origin.line, 2);
}

TEST(Card, IsReadAsPeopleSaveIt) {
  const std::string text =
      "// Boats\r\n[{\r\n \"Name\": \"épée\", /* light */\r\n \"count\": \"2\",\r\n"
      " \"utility\": \"row\",\r\n},]\r\n// The end";
  for (const auto& bytes :
       {text, "\xEF\xBB\xBF" + text, as_utf16(text, true), as_utf16(text, false)}) {
    const auto catalogue = clean(props(bytes));
    const Prop* blade = catalogue->find<Prop>("épée");
    ASSERT_TRUE(blade);
    EXPECT_EQ(blade->count, 2);
    EXPECT_THAT(blade->utility, ElementsAre("row"));
  }
}

TEST(Card, CommonFieldsAreTidied) {
  const auto catalogue =
      clean(props(R"({"name": " old\n \u001b\u202eoar ", "description": "a\u0000\nb ",
      "tags": ["Wood, wet", "wood"], "color": "#FA0", "glyph": "e\u0301", "icon": "Paddles"})"));
  const Prop& oar = *catalogue->all<Prop>().at(0);
  EXPECT_EQ(oar.name, "old oar");
  EXPECT_EQ(oar.description, "a\nb");
  EXPECT_THAT(oar.tags, ElementsAre("wood", "wet"));
  EXPECT_TRUE(oar.has_tag("wet"));
  EXPECT_FALSE(oar.has_tag("dry"));
  EXPECT_EQ(oar.color, "#ffaa00");
  EXPECT_EQ(oar.icon, "paddles");
}

TEST(Card, PastedTextIsMadePlain) {
  const auto catalogue = clean(venues(
      R"({"name": "\u001b[1;32mCafe\u0301\u001b[0m\u00a0Noir\u00a0", "when": "1\u00a0+\u00a02"})"));
  EXPECT_EQ(catalogue->all<Venue>().at(0)->name, "Caf\u00E9 Noir");
  EXPECT_EQ(catalogue->all<Venue>().at(0)->when.evaluate({}, 0), 3);
  EXPECT_THAT(errors(props("```json\n{}\n```")), HasSubstr("Remove the ``` lines"));
  EXPECT_THAT(errors(load({{"deck.toml", "name =\u00A0'Boat'"}})), HasSubstr("no-break space"));
}

TEST(Card, ANumberThatCouldBeMisreadIsRefusedWithItsCause) {
  for (const std::string number : {"1,200", ".5", "007", "NaN"}) {
    EXPECT_THAT(errors(props(R"({"name": "oar", "count": )" + number + "}")),
                HasSubstr("plain digits"))
        << number;
  }
  EXPECT_THAT(errors(props(R"({"name": "oar", "count": "2.000"})")),
              HasSubstr(R"(whole number, not "2.000")"));
}

TEST(Card, AFaultNamesFileLineCardAndField) {
  EXPECT_EQ(
      errors(props("{\"name\": \"oar\",\n\n  \"Discovery\": 140}")),
      "deck/props/a.json:3: prop \"oar\", field \"discovery\": should be from 0 to 100, not 140\n"
      "    | \"Discovery\": 140}\n");
  EXPECT_THAT(errors(props("{\"name\": \"oar\",\n\"count\": \"two\"}")),
              StartsWith("deck/props/a.json:2: prop \"oar\": \"count\" should be a whole number"));
}

TEST(Card, BadOnesAreRefused) {
  std::string many_tags;
  for (size_t tag = 0; tag <= deck_limits::tags; ++tag) many_tags += fmt::format("t{},", tag);
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"({"id": "oar"})", "every card needs a name"},
      {R"({"name": "???"})", "no letters or digits"},
      {R"({"name": "oar", "id": "@ann/oar"})", "cannot start with \"@\""},
      {R"({"name": "oar", "color": "brown"})", "should be a colour"},
      {R"({"name": "oar", "glyph": "oo"})", "should be one character"},
      {R"({"name": "oar", "icon": "<b>"})", "the name of an icon"},
      {R"({"name": "oar", "tags": ")" + many_tags + "\"}", "at most 32"},
      {R"({"name": ")" + std::string(101, 'a') + "\"}", "at most 100 characters long, not 101"},
      {R"({"name": "oar", "description": ")" + std::string(4001, 'a') + "\"}", "at most 4000"},
      {"{}\n{}", "Put several cards inside [ ]"},
      {R"(["oar"])", "a card should be an object"},
      {"{\"name\": \"oar\"\n\"count\": 2}", "a.json:2: this is not valid JSON"},
      {"{\n\"name\": \"\xE9p\xE9\"}", "line 2 is not valid UTF-8"},
      {"[{\"name\": \"oar\"},\n{\"name\": \"Oar\"}]",
       "already the id of the prop at props/a.json:1"}};
  for (const auto& [json, message] : cases) {
    const Loaded loaded = props(json);
    EXPECT_THAT(errors(loaded), HasSubstr(message));
    EXPECT_EQ(loaded.diagnostics.size(), 1U) << errors(loaded);
  }
}

TEST(Card, AnUnknownFieldWarnsWithASuggestion) {
  EXPECT_THAT(
      warnings(props(R"({"name": "oar", "defence": 1})")),
      HasSubstr("warning: prop \"oar\": unknown field \"defence\". Did you mean \"defense\"?"));
}

TEST(Card, AFloodOfWarningsDoesNotHideAnError) {
  std::string json = "[";
  for (int card = 0; card < 300; ++card) json += fmt::format("{{\"name\": {}, \"x\": 1}},\n", card);
  const Loaded loaded = props(json + "{}]");
  EXPECT_THAT(errors(loaded),
              AllOf(HasSubstr("only the first 100 warnings"), HasSubstr("needs a name")));
  EXPECT_EQ(loaded.diagnostics.size(), 102U);
}

TEST(Card, ReferencesAreCheckedOnTheirOwnLine) {
  EXPECT_THAT(
      errors(venues(R"([{"name": "Hall", "exits": [{"to": "cellar"},
                                                           {"to": "celar"}]}, {"name": "Cellar"}])")),
      StartsWith("deck/venues/a.json:2: venue \"Hall\", field \"exits.1.to\": no venue has the "
                 "id \"celar\". Did you mean \"cellar\"?"));
}

TEST(Card, AFormulaMayBeANumberOrAFlag) {
  const auto catalogue =
      clean(venues(R"([{"name": "a", "when": 2.5}, {"name": "b", "when": false}])"));
  EXPECT_EQ(catalogue->find<Venue>("a")->when.evaluate({}, 0), 2.5);
  EXPECT_FALSE(catalogue->find<Venue>("b")->when.holds({}));
}

TEST(Card, FormulasAreCheckedAgainstTheFacts) {
  const auto when = [](std::string_view formula) {
    return load(
        {{"props/a.json", R"({"name": "lantern"})"},
         {"venues/a.json", fmt::format(R"({{"name": "a", "exits": {{"when": "{}"}}}})", formula)}});
  };
  EXPECT_EQ(warnings(when("carries(lantern) and can(fly) and depth")), "");
  EXPECT_THAT(
      errors(when("1 + dept")),
      HasSubstr("\"exits.0.when\": at column 5, \"dept\" is not a fact. Did you mean \"depth\"?"));
  EXPECT_THAT(errors(when("weather")), HasSubstr("The facts are depth, carries and can."));
  EXPECT_THAT(errors(when("carries")), HasSubstr("should be written carries(prop)"));
  EXPECT_THAT(errors(when("depth(2)")), HasSubstr("takes nothing in brackets"));
  EXPECT_THAT(errors(when("depth >")), HasSubstr("at column 8"));
  EXPECT_THAT(warnings(when("carries(lanturn)")), HasSubstr("Did you mean \"lantern\"?"));
}

}  // namespace
}  // namespace labyrinth::sample

#include "base/crypto.hpp"
#include "cards/sample_kinds.hpp"
#include "ink/runtime/json.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth::sample {
namespace {

DeckFiles scene_in(std::string_view file, DeckFiles others) {
  others["scenes/tea.json"] = fmt::format(R"({{"name": "Tea", "file": "{}"}})", file);
  return others;
}

TEST(Script, IsCompiledWithTheGamesFunctionsAndPinnedByHash) {
  const DeckFiles files = {
      {"props/a.json", R"json({"name": "oar", "on_use": "~ give(\"oar\")"})json"}};
  const auto catalogue = clean(load(files));
  const Script& script = catalogue->find<Prop>("oar")->on_use;
  ASSERT_TRUE(script.story);
  EXPECT_EQ(script.story->externals().at(0).name, "give");
  EXPECT_EQ(script.hash, to_hex(hash_of(ink::to_pinned(*script.story))));
  EXPECT_EQ(clean(load_decks({Deck::of("moved", files)}))->find<Prop>("oar")->on_use.hash,
            script.hash);
}

TEST(Script, AnInlineFaultNamesBothLines) {
  EXPECT_THAT(
      errors(load({{"scenes/a.json", R"({"name": "Tea",
                                                 "content": "One.\nTwo.\n-> nowhere"})"}})),
      AllOf(StartsWith(
                "deck/scenes/a.json:2: scene \"Tea\", field \"content\", line 3 of the script: "),
            HasSubstr("| -> nowhere")));
}

TEST(Script, ComesFromAFileWithIncludes) {
  const auto catalogue = clean(load(
      scene_in(R"(Ink\\TEA.ink)",
               {{"scenes/ink/tea.ink", "\xEF\xBB\xBFINCLUDE ../../common/end.ink\r\n-> last\r\n"},
                {"common/end.ink", "== last\nDone.\n-> END\n"}})));
  EXPECT_TRUE(catalogue->find<Scene>("tea")->content.story->has_knot("last"));
}

TEST(Script, AFaultInAFileNamesThatFile) {
  EXPECT_THAT(errors(load(scene_in("tea.ink", {{"scenes/tea.ink", "INCLUDE ../end.ink\nHello.\n"},
                                               {"end.ink", "\n-> nowhere\n"}}))),
              StartsWith("deck/end.ink:2: "));
  EXPECT_THAT(errors(load(scene_in("tee.ink", {{"scenes/tea.ink", "Hello."}}))),
              HasSubstr("the deck has no file scenes/tee.ink. Did you mean \"tea.ink\"?"));
  EXPECT_THAT(errors(load(scene_in("tea.ink", {{"scenes/tea.ink", "\n"}}))), HasSubstr("is empty"));
}

TEST(Script, StaysInsideTheDeck) {
  for (const std::string path : {"../../beyond.ink", "/beyond.ink", "C:/beyond.ink"}) {
    EXPECT_THAT(errors(load(scene_in(path, {}))), HasSubstr("outside the deck"));
    EXPECT_THAT(errors(load(scene_in("a.ink", {{"scenes/a.ink", "INCLUDE " + path}}))),
                HasSubstr("outside the deck"));
  }
}

TEST(Script, CannotCallWhatNobodyAnswers) {
  const auto calling = [](const std::string& ink) {
    return load(scene_in("a.ink", {{"scenes/a.ink", ink}}));
  };
  EXPECT_THAT(errors(calling("EXTERNAL gave(x)\n~ gave(1)\n")),
              HasSubstr("a.ink:2: the game has no function \"gave\". Did you mean \"give\"?"));
  EXPECT_THAT(errors(calling("EXTERNAL give()\n~ give()\n")),
              HasSubstr("takes 1 argument(s), not 0"));
  EXPECT_EQ(warnings(calling("EXTERNAL ring()\n~ ring()\n== function ring()\n~ return 1\n")), "");
}

TEST(Script, OneThatNoCardUsesWarns) {
  EXPECT_THAT(warnings(load(scene_in("a.ink", {{"scenes/a.ink", "A."}, {"scenes/b.ink", "B."}}))),
              StartsWith("deck/scenes/b.ink: warning: no card names this script"));
}

}  // namespace
}  // namespace labyrinth::sample

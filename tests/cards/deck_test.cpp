#include "base/files.hpp"
#include "cards/limits.hpp"
#include "cards/sample_kinds.hpp"

namespace labyrinth::sample {
namespace {

namespace fs = std::filesystem;

const std::string oar_card = R"({"name": "oar"})";

Loaded load_path(const fs::path& path) {
  return load_decks({Deck::read(path).value()});
}

std::string refusal(const fs::path& path) {
  const auto deck = Deck::read(path);
  return deck ? "no refusal" : deck.error().message;
}

TEST(Deck, TheLighthouseLoadsAsItStands) {
  const auto path = fs::path(LABYRINTH_SOURCE_DIR).parent_path() / "shared/decks/lighthouse";
  if (!fs::exists(path)) GTEST_SKIP() << path << " is absent";
  const auto catalogue = clean(load_path(path / ""));
  EXPECT_THAT(catalogue->decks(), ElementsAre("lighthouse"));
  EXPECT_EQ(catalogue->all<Venue>().size(), 2U);
  EXPECT_EQ(catalogue->named<Prop>("oar").value()->count, 2);
  EXPECT_TRUE(catalogue->named<Scene>("The Keeper's Tea").value()->content.story);
}

TEST(Deck, FindsCardsInAnyCaseAndPassesOverDroppings) {
  const Scratch scratch;
  scratch.write({{"boat/Props/Wood/OAR.JSON", oar_card},
                 {"boat/Props/._OAR.JSON", "junk"},
                 {"boat/Props/oar.json~", "junk"},
                 {"boat/Props/oar.json.bak", "junk"},
                 {"boat/Props/notes.txt", "junk"},
                 {"boat/__MACOSX/props/oar.json", "junk"},
                 {"boat/.vscode/settings.json", "{}"},
                 {"boat/pictures/oar.png", "junk"}});
  fs::create_symlink("nobody@host.1", scratch / "boat/Props/.#oar.json");
  EXPECT_THAT(ids(clean(load_path(scratch / "boat"))->all<Prop>()), ElementsAre("oar"));
}

TEST(Deck, WarnsOfCardsThatWouldBeLost) {
  const auto with = [](const std::string& path, const std::string& bytes) {
    return warnings(load({{"props/oar.json", oar_card}, {path, bytes}}));
  };
  EXPECT_THAT(with("venue/a.json", "{}"),
              AllOf(StartsWith("deck/venue: "), HasSubstr("mean \"venues\"?")));
  EXPECT_THAT(with("a.json", "{}"), HasSubstr("belong in venues/, props/ or scenes/"));
  EXPECT_THAT(with("props/a.json.txt", "{}"), HasSubstr("cards are in .json files"));
  EXPECT_THAT(with("props/a.json", "\n"), HasSubstr("holds no card"));
  EXPECT_THAT(with("props/a.json", "// {}"), HasSubstr("holds no card"));
}

TEST(Deck, AnEmptyOrMissingOneIsAnError) {
  const Scratch scratch;
  scratch.write({{"card.json", oar_card}});
  EXPECT_THAT(errors(load(DeckFiles{})), StartsWith("deck: this deck has no cards"));
  EXPECT_THAT(errors(load({{"props/a.json", "[]"}})), HasSubstr("has no cards"));
  EXPECT_THAT(refusal(scratch / "nowhere"), HasSubstr("nowhere: there is no deck here"));
  EXPECT_THAT(refusal(scratch / "card.json"), HasSubstr("a folder or a zip"));
}

TEST(Deck, AZipWorksWithOrWithoutATopFolder) {
  const Scratch scratch;
  const std::vector<DeckFiles> layouts = {
      {{"props/wood/oar.json", oar_card}},
      {{"./props/oar.json", oar_card}},
      {{"boat\\props\\oar.json", oar_card}},
      {{"v2/props/oar.json", oar_card}, {"__MACOSX/v2/props/._oar.json", "junk"}},
      {{"v2/props/oar.json", oar_card}, {"v2/deck.toml", "name = 'boat'"}}};
  for (const DeckFiles& files : layouts) {
    const auto catalogue = clean(load_path(scratch.zip("boat.zip", files)));
    EXPECT_THAT(ids(catalogue->all<Prop>()), ElementsAre("oar"));
    EXPECT_THAT(catalogue->decks(), ElementsAre("boat"));
  }
}

TEST(Deck, ABadZipIsRefused) {
  const Scratch scratch;
  EXPECT_THAT(refusal(scratch.zip("a.zip", {{"../oar.json", oar_card}})),
              HasSubstr("outside the deck"));
  EXPECT_THAT(refusal(scratch.zip("b.zip", {{"a/b", "1"}, {"a\\b", "2"}})),
              HasSubstr("two files called a/b"));
  EXPECT_THAT(
      refusal(scratch.zip("c.zip", {{"big", std::string(deck_limits::file_bytes + 1, ' ')}})),
      HasSubstr("big is over the limit"));
  const auto cut = scratch.zip("d.zip", {{"props/oar.json", oar_card}});
  fs::resize_file(cut, fs::file_size(cut) / 2);
  EXPECT_THAT(refusal(cut), HasSubstr("not a whole zip"));
}

TEST(Deck, LinksWorkOnlyWithinIt) {
  const Scratch scratch;
  scratch.write({{"boat/drafts/oar.txt", oar_card},
                 {"boat/props/a.json", "[]"},
                 {"boat-notes/a.ink", "Mine."}});
  fs::create_symlink("../drafts/oar.txt", scratch / "boat/props/oar.json");
  EXPECT_TRUE(clean(load_path(scratch / "boat"))->find<Prop>("oar"));

  const auto link = scratch / "boat/props/link";
  const auto linked_to = [&](const char* target) {
    fs::remove(link);
    fs::create_symlink(target, link);
    return refusal(scratch / "boat");
  };
  EXPECT_THAT(linked_to("../../boat-notes/a.ink"),
              HasSubstr("props/link is a link that leads outside"));
  EXPECT_THAT(linked_to("../../boat-notes"), HasSubstr("leads outside"));
  EXPECT_THAT(linked_to("gone"), HasSubstr("broken link"));
  EXPECT_THAT(linked_to("."), HasSubstr("folders deep"));
}

TEST(Deck, OneGivenTwiceIsReadOnce) {
  const Scratch scratch;
  scratch.write({{"boat/props/oar.json", oar_card}});
  EXPECT_EQ(read_decks(std::vector{scratch / "boat", scratch / "boat/../boat/"}).value().size(),
            1U);
}

TEST(Manifest, NamesTheDeckAndWhatItRequires) {
  const Deck mod = Deck::of("mod", {{"props/oar.json", oar_card},
                                    {"Deck.toml",
                                     "\xEF\xBB\xBFname = 'More Oars'\r\nversion = 2\r\n"
                                     "license = 'MIT'\r\nrequires = 'the-boat'\r\n"}});
  EXPECT_EQ(mod.name(), "More Oars");
  EXPECT_EQ(mod.manifest().version, "2");
  EXPECT_EQ(mod.manifest().licence, "MIT");
  EXPECT_THAT(errors(load_decks({mod})),
              HasSubstr(":4: \"More Oars\" requires the deck \"the-boat\""));
  const Deck base =
      Deck::of("b", {{"props/oar.json", oar_card}, {"deck.toml", "name = 'The Boat'"}});
  EXPECT_EQ(warnings(load_decks({base, mod})), "");
}

TEST(Manifest, FaultsNameTheLine) {
  const auto with = [](const std::string& toml) {
    return load({{"props/oar.json", oar_card}, {"deck.toml", toml}});
  };
  EXPECT_THAT(errors(with("\nname = boat")),
              StartsWith("deck/deck.toml:2: this is not valid TOML"));
  EXPECT_THAT(errors(with("requires = {a = 1}")), HasSubstr("a list of decks' names"));
  EXPECT_THAT(warnings(with("verson = '1'")), HasSubstr("Did you mean \"version\"?"));
  std::string deep = "a";
  while (deep.size() < 2000) deep += ".a";
  EXPECT_THAT(errors(with(deep + " = 1")), HasSubstr("nested too deeply"));
  while (deep.size() < deck_limits::toml_bytes - 10) deep += ".a";
  EXPECT_THAT(errors(with(deep + " = 1")), HasSubstr("at most 1000 full stops"));
}

}  // namespace
}  // namespace labyrinth::sample

#include <cstdlib>

#include "base/dice.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cards/sample_kinds.hpp"

namespace labyrinth::sample {
namespace {

const DeckFiles sound_deck = {
    {"deck.toml",
     "name = \"Boat\" # ours\nversion = 1.5\nrequires = ['boat']\n[more]\nx = {a = 2026-01-01}\n"},
    {"venues/a.json",
     R"json([{"name": "Shore", "tags": ["start"], "color": "#abc", "glyph": "~", // here
       "exits": [{"to": "shore", "when": "carries(oar) and depth > min(1, 2)"}]}])json"},
    {"props/a.json",
     R"json({"name": "oar", "count": 2, "on_use": "* [Row] {give(\"oar\")}\n-> END"})json"},
    {"scenes/a.json", R"({"name": "Tea", "file": "tea.ink"})"},
    {"scenes/tea.ink", "INCLUDE more.ink\nVAR state = \"alive\"\n* Drink -> last\n"},
    {"scenes/more.ink", "== last\n~ state = \"death\"\n-> END\n"}};

/// LABYRINTH_MUTATIONS asks for a longer run.
int mutation_rounds() {
  const char* asked = std::getenv("LABYRINTH_MUTATIONS");
  return asked ? std::stoi(asked) : 600;
}

void mutate(std::string& bytes, Dice& dice) {
  static const std::vector<std::string> pieces = {
      "\"", "'",    "{",  "}",     "[",   "]",       ",",    "=", ".",   "\n",
      "\\", "null", "-1", "1e999", "../", "\\u0000", "\x1B", "é", "\xFF"};
  for (int edits = dice.between(1, 2); edits > 0; --edits) {
    const auto at = static_cast<size_t>(dice.below(static_cast<int>(bytes.size()) + 1));
    const std::vector<std::string> replacements = {
        "", dice.pick(pieces), {static_cast<char>(dice.below(256))}, bytes.substr(at / 2, 12)};
    bytes.replace(at, static_cast<size_t>(dice.below(4)), dice.pick(replacements));
  }
}

/// Whether it loaded; either way the outcome must be whole and safe to print.
bool expect_sound(const Loaded& loaded) {
  EXPECT_EQ(!loaded.catalogue, has_errors(loaded.diagnostics));
  for (const Diagnostic& each : loaded.diagnostics) {
    EXPECT_NE(each.file, "") << each.message;
    EXPECT_NE(each.message, "");
  }
  if (!loaded.catalogue) return false;
  for (const Prop* prop : loaded.catalogue->all<Prop>()) {
    EXPECT_EQ(loaded.catalogue->find<Prop>(prop->id), prop);
    EXPECT_EQ(prop->name, printable(prop->name));
    EXPECT_EQ(static_cast<bool>(prop->on_use), prop->on_use.story != nullptr);
  }
  return true;
}

TEST(Mutations, ADamagedDeckLoadsOrSaysWhere) {
  Dice dice = Dice::seeded("decks");
  const int rounds = mutation_rounds();
  int loaded = 0;
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    DeckFiles files = sound_deck;
    std::string& bytes =
        std::next(files.begin(), dice.below(static_cast<int>(files.size())))->second;
    mutate(bytes, dice);
    SCOPED_TRACE(bytes);
    loaded += expect_sound(load(files));
  }
  EXPECT_GT(loaded, rounds / 20);
  EXPECT_LT(loaded, rounds / 2);
}

TEST(Mutations, ADamagedZipLoadsOrIsRefused) {
  const Scratch scratch;
  const auto path = scratch.zip("boat.zip", sound_deck);
  const std::string whole = read_file(path, 1U << 20U).value();
  Dice dice = Dice::seeded("zips");
  int refused = 0;
  for (int round = 0; round < mutation_rounds() / 4 && !HasFailure(); ++round) {
    std::string bytes = whole;
    dice.pick(bytes) = static_cast<char>(dice.below(256));
    scratch.write({{"boat.zip", bytes}});
    if (const auto deck = Deck::read(path)) {
      expect_sound(load_decks({*deck}));
    } else {
      ++refused;
      EXPECT_THAT(deck.error().message, StartsWith(path.string()));
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace labyrinth::sample

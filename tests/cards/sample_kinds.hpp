#pragma once

#include <gmock/gmock.h>

#include <filesystem>

#include "cards/formula.hpp"
#include "cards/load.hpp"
#include "cards/script.hpp"

/// Small kinds and rules that use everything the loader offers.
namespace labyrinth::sample {

struct Exit {
  CardId to;
  std::optional<Formula> when;
};
LABYRINTH_FIELDS(Exit, to, when)

struct Venue : Card {
  static constexpr std::string_view kind = "venue", folder = "venues";
  double discovery = 100;
  bool default_ = false;  // NOLINT(readability-identifier-naming): `default` is a keyword.
  std::string image;
  std::string role;
  std::vector<std::string> channel;
  Formula when;
  std::vector<Exit> exits;

  void check(const Catalogue& catalogue, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(Venue, Card, discovery, default_, image, role, channel, when, exits)

struct Prop : Card {
  static constexpr std::string_view kind = "prop", folder = "props";
  double discovery = 100;
  std::optional<int> count;
  int attack = 0;
  int defense = 0;
  double weight = 0;
  std::vector<std::string> utility;
  Script on_use;

  void prepare(CardContext& context);
  std::vector<std::string> listings() const { return utility; }
};
LABYRINTH_FIELDS_AFTER(Prop, Card, discovery, count, attack, defense, weight, utility, on_use)

struct Scene : Card {
  static constexpr std::string_view kind = "scene", folder = "scenes";
  double discovery = 100;
  std::string type;
  std::string locale;
  std::string venue;
  Script content;
  std::string file;

  void prepare(CardContext& context);
  std::string variant() const { return locale; }
};
LABYRINTH_FIELDS_AFTER(Scene, Card, discovery, type, locale, venue, content, file)

struct Breath {
  int most_breath = 10;
  int first_breath = 5;
  Duration breath_every = std::chrono::seconds(30);
  std::vector<int> costs;

  Result<> validate() const;
};
LABYRINTH_FIELDS(Breath, most_breath, first_breath, breath_every, costs)

const Vocabulary& vocabulary();

/// Of one deck called `deck`.
Loaded load(DeckFiles files, const RuleSettings& settings = {});
Loaded load_decks(const std::vector<Deck>& decks);

/// The catalogue, failing the test if there is any diagnostic.
std::shared_ptr<const Catalogue> clean(const Loaded& loaded);

/// The diagnostics as text, failing the test unless the load was refused, or only warned of.
std::string errors(const Loaded& loaded);
std::string warnings(const Loaded& loaded);

template <class Kind>
std::vector<std::string> ids(const std::vector<const Kind*>& cards) {
  std::vector<std::string> texts;
  texts.reserve(cards.size());
  for (const Kind* card : cards) texts.push_back(card->id.text);
  return texts;
}

/// A folder that lasts as long as the test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path operator/(std::string_view path) const { return root_ / path; }
  void write(const DeckFiles& files) const;
  std::filesystem::path zip(std::string_view name, const DeckFiles& files) const;

 private:
  std::filesystem::path root_;
};

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

}  // namespace labyrinth::sample

#pragma once

#include "cards/card.hpp"
#include "cards/script.hpp"
#include "space/geometry.hpp"

namespace labyrinth::turning {

/// A stage of the Maelstrom. Its `description` is what everyone is told when it begins.
struct OmenCard : Card {
  static constexpr std::string_view kind = "omen", folder = "omens";

  double from = 0;
  double strangeness = 0;  ///< The percentage of places that it has touched.
  std::vector<std::string> sights;
  double foes = 0;  ///< The percentage of those that have one of `creatures`.
  std::vector<CardId> creatures;
  int rifts = 0;
  CardId scar;
  CardId spire;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(OmenCard, Card, from, strangeness, sights, foes, creatures, rifts, scar,
                       spire)

/// What became of Tristan. One is true in each cycle.
struct LegendCard : Card {
  static constexpr std::string_view kind = "legend", folder = "legends";

  std::vector<std::string> clues;  ///< From the vaguest to the plainest.
  std::string place;
  CardId biome;
  std::optional<Direction> direction;
  std::string threshold;
  std::string action = "Go in";
  CardId venue;
  Script content;
  std::string file;
  std::string truth;
  std::string found;  ///< Completes "They found Tristan".
  Script on_cycle;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(LegendCard, Card, clues, place, biome, direction, threshold, action, venue,
                       content, file, truth, found, on_cycle)

/// Compiles a card's Ink, from `content` or from `file`, and reports a card that has not just one.
void compile_story(CardContext& context, Script& content, const std::string& file);

}  // namespace labyrinth::turning

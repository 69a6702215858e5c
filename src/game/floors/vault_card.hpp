#pragma once

#include "game/floors/floor_plan.hpp"

namespace labyrinth {

/// Each vault that is placed draws two different timelines to be its `a` and its `b`.
enum class Holds { always, a, b, not_a, not_b };
LABYRINTH_ENUM(Holds, always, a, b, not_a, not_b)

/// What a character in a vault's drawing stands for.
struct VaultMark {
  Terrain terrain = Terrain::floor;
  CardId block;  ///< Default: the zone's, or for rubble the timeline's.
  std::optional<SpotKind> spot;
  std::string tag;
  Holds when = Holds::always;
  Terrain otherwise = Terrain::floor;

  bool holds(bool is_a, bool is_b) const;
};
LABYRINTH_FIELDS(VaultMark, terrain, block, spot, tag, when, otherwise)

/// A drawn room. Its description is said on entering.
struct VaultCard : Card {
  static constexpr std::string_view kind = "vault", folder = "vaults";
  static constexpr int longest_side = 21;
  static constexpr char entrance = 'E';  ///< A wall, unless a way leads to it.

  std::vector<std::string> rows;
  std::map<std::string, VaultMark> key;  ///< Adds to the standard marks, or replaces them.
  std::vector<CardId> zones;             ///< Empty for any.
  int lowest = 1;                        ///< The levels that it suits.
  int highest = Storey::highest_level;
  double weight = 1;
  std::vector<SpotKind> spots;  ///< Those that it draws. Found at load.

  /// Null if the character means nothing.
  const VaultMark* mark(char character) const;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(VaultCard, Card, rows, key, zones, lowest, highest, weight)

}  // namespace labyrinth

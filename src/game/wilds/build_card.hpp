#pragma once

#include "cards/card.hpp"
#include "space/geometry.hpp"

namespace labyrinth {

/// A block to put in a cell. With no id, the cell is cleared.
struct Brick {
  Cell cell;
  CardId block;
};

/// A box of blocks, whose lowest layer takes the place of the ground.
struct Pattern {
  static constexpr Cell largest{16, 16, 16};

  Cell size;
  std::vector<CardId> blocks;
  Bytes cells;  ///< 0 leaves a cell alone, and any other counts into `blocks`. x changes fastest.

  /// Fails if it would take more than 255 kinds of block.
  bool set(Cell cell, const CardId& block);

  /// With the north-west of the lowest layer at `corner`, after quarter turns clockwise.
  std::vector<Brick> bricks(Cell corner, int turns = 0) const;
};
LABYRINTH_FIELDS(Pattern, size, blocks, cells)

/// A building or a landmark, drawn layer by layer. Its tags say who uses it.
struct BuildCard : Card {
  static constexpr std::string_view kind = "build", folder = "builds";

  std::vector<std::vector<std::string>> layers;
  std::map<std::string, CardId> key;
  CardId prop;        ///< What an agent finds the first time that they come on one.
  std::string found;  ///< How they find it.
  Pattern pattern;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(BuildCard, Card, layers, key, prop, found)

}  // namespace labyrinth

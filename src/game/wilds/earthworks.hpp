#pragma once

#include "game/wilds/builder.hpp"

namespace labyrinth {

/// A cell of a place, and the blocks there before and after an edit.
struct Alteration {
  Cell cell;
  CardId before;
  CardId after;
};
LABYRINTH_FIELDS(Alteration, cell, before, after)

using Alterations = std::map<PlaceId, std::vector<Alteration>>;

/// A place's voxels have been edited, and everyone in it has found their feet.
struct Reshaped {
  const PlaceId& place;
  const Voxels& voxels;
};

/// Edits the voxels of places. Nothing is stored until `finish`.
class Earthworks {
 public:
  explicit Earthworks(Transaction& tx) : tx_(tx) {}

  /// Air has no id.
  CardId block_at(const PlaceId& place, Cell cell);

  /// False if the place has no room for another kind of block.
  bool set(const PlaceId& place, Cell cell, const CardId& block);

  const Alterations& alterations() const { return alterations_; }
  size_t count() const;

  /// Stores the chunks that changed, and moves whoever was left in the air or in a wall.
  void finish();

 private:
  struct OpenPlace {
    std::vector<PaletteEntry> palette;
    Voxels voxels;  ///< With room for any palette, and so with no matter.
  };

  OpenPlace& open(const PlaceId& place);

  Transaction& tx_;
  std::map<PlaceId, OpenPlace> places_;
  Alterations alterations_;
};

/// What these edits put into their author's stock or, below zero, take from it.
Materials yield_of(const Catalogue& cards, const Alterations& alterations);

}  // namespace labyrinth

#pragma once

#include "game/places/place.hpp"

namespace labyrinth {

/// Stands for every voxel that is hidden, whatever it is.
inline const CardId unseen_block{"?"};

/// The voxels that an agent perceives, in the coordinates of their view.
struct Scenery {
  std::string place;
  Point origin;                       ///< Of the box within the place, in whole chunks.
  std::vector<PaletteEntry> palette;  ///< It may name blocks that are not perceived.
  Voxels voxels;
};

/// Asks what an agent perceives in three dimensions. The last listener to answer is believed.
struct Beholding {
  const AgentId& agent;
  std::optional<Scenery> scenery;
};

inline std::optional<Scenery> scenery_of(Transaction& tx, const AgentId& agent) {
  return tx.emit(Beholding{agent}).scenery;
}

/// How to draw a block.
struct BlockLook {
  std::string name;
  BlockShape shape = BlockShape::ground;
  BlockForm form = BlockForm::cube;
  std::string color;
  std::string side;
  bool solid = false;
  bool opaque = false;
  std::optional<Texture> texture;
  std::optional<std::string> glow;
  std::optional<std::string> icon;
};
LABYRINTH_FIELDS(BlockLook, name, shape, form, color, side, solid, opaque, texture, glow, icon)

BlockLook look_of_block(const Catalogue& cards, const PaletteEntry& entry);

}  // namespace labyrinth

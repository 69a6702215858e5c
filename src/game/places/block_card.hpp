#pragma once

#include "cards/card.hpp"
#include "space/voxels.hpp"

namespace labyrinth {

enum class BlockShape { ground, liquid, wall, thing };
LABYRINTH_ENUM(BlockShape, ground, liquid, wall, thing)

enum class Texture { stone, brick, planks, tiles, earth, grass, cloth, leaves };
LABYRINTH_ENUM(Texture, stone, brick, planks, tiles, earth, grass, cloth, leaves)

/// How a block is modelled in three dimensions.
enum class BlockForm {
  cube,
  trunk,
  foliage,
  roof,
  glass,
  door,
  fence,
  tuft,
  flower,
  crop,
  mushroom,
  crystal,
  lamp,
  bed,
  table,
  thing
};
LABYRINTH_ENUM(BlockForm, cube, trunk, foliage, roof, glass, door, fence, tuft, flower, crop,
               mushroom, crystal, lamp, bed, table, thing)

struct BlockCard : Card {
  static constexpr std::string_view kind = "block", folder = "blocks";
  static constexpr int tallest = 8;

  BlockShape shape = BlockShape::ground;
  std::optional<int> height;  ///< These three default by shape.
  std::optional<bool> solid;
  std::optional<bool> opaque;
  std::optional<Texture> texture;
  std::string glow;
  std::optional<BlockForm> form;
  std::string side;      ///< The colour of its sides, if that is not its top's.
  std::string material;  ///< What digging it gives and placing it takes; by default, itself.
  std::string tool;      ///< The utility that digging it needs, if any.

  int voxels_high() const;
  Matter matter() const;
  bool is_footing() const { return shape == BlockShape::ground || shape == BlockShape::liquid; }
  void prepare(CardContext& context);
};
LABYRINTH_FIELDS_AFTER(BlockCard, Card, shape, height, solid, opaque, texture, glow, form, side,
                       material, tool)

/// What rooms are built of where no deck has a block of the shape.
const BlockCard& stand_in_block(BlockShape shape, bool glows = false);

/// The card, or a stand-in of the same shape while its deck is away.
const BlockCard& block_card(const Catalogue& cards, const CardId& id, BlockShape shape);

}  // namespace labyrinth

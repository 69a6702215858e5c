#include "game/places/scenery.hpp"

#include "base/text.hpp"

namespace labyrinth {

BlockLook look_of_block(const Catalogue& cards, const PaletteEntry& entry) {
  if (entry.block == unseen_block) {
    constexpr const char* dark_earth = "#4a3b40";
    return {"the unseen", BlockShape::wall, BlockForm::cube, dark_earth, dark_earth, true, true};
  }
  const BlockCard& block = block_card(cards, entry.block, entry.shape);
  const std::string& color = block.color.empty() ? stand_in_block(block.shape).color : block.color;
  const bool is_thing = block.shape == BlockShape::thing;
  return {.name = block.name,
          .shape = block.shape,
          .form = block.form.value_or(is_thing ? BlockForm::thing : BlockForm::cube),
          .color = color,
          .side = block.side.empty() ? color : block.side,
          .solid = entry.matter.solid,
          .opaque = entry.matter.opaque,
          .texture = block.texture,
          .glow = unless_empty(block.glow),
          .icon = unless_empty(block.icon)};
}

}  // namespace labyrinth

#pragma once

#include "game/places/place.hpp"

// What the building rules make of a block.
namespace labyrinth {

/// The card or stand-in with this id. Null for air, and while its deck is away.
const BlockCard* known_block(const Catalogue& cards, const CardId& id);

/// What digging it gives and placing it takes. Empty for air and liquids, which count for nothing.
std::string material_of(const BlockCard* block);

/// Whether players may dig it and place it.
bool is_movable(const BlockCard& block);

/// Whether it grows or lies there by itself, and so is fair to gather and to build over.
inline bool is_natural(const BlockCard* block) {
  return block && block->has_tag("natural");
}

inline bool has_form(const BlockCard* block, BlockForm form) {
  return block && block->form == form;
}

/// The card of each entry, as `known_block` finds it.
std::vector<const BlockCard*> blocks_of(const Catalogue& cards,
                                        const std::vector<PaletteEntry>& palette);

/// The entry's index, after adding it if need be. Nothing if the palette is full.
std::optional<uint8_t> enter_in(std::vector<PaletteEntry>& palette, const PaletteEntry& entry);

/// Here ground is piled up, and must hide what is under it.
inline PaletteEntry entry_for(const BlockCard& block) {
  Matter matter = block.matter();
  matter.opaque |= matter.solid && block.shape == BlockShape::ground;
  return {block.id, block.shape, matter};
}

}  // namespace labyrinth

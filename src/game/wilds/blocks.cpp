#include "game/wilds/blocks.hpp"

#include <algorithm>

namespace labyrinth {

const BlockCard* known_block(const Catalogue& cards, const CardId& id) {
  if (!id) return nullptr;
  for (const auto shape :
       {BlockShape::ground, BlockShape::liquid, BlockShape::wall, BlockShape::thing}) {
    if (const BlockCard& block = block_card(cards, id, shape); block.id == id) return &block;
  }
  return nullptr;
}

std::string material_of(const BlockCard* block) {
  if (!block || block->shape == BlockShape::liquid) return {};
  return block->material.empty() ? block->id.text : block->material;
}

bool is_movable(const BlockCard& block) {
  return block.shape != BlockShape::liquid && !block.has_tag("fixed");
}

std::vector<const BlockCard*> blocks_of(const Catalogue& cards,
                                        const std::vector<PaletteEntry>& palette) {
  std::vector<const BlockCard*> blocks;
  blocks.reserve(palette.size());
  for (const auto& entry : palette) blocks.push_back(known_block(cards, entry.block));
  return blocks;
}

std::optional<uint8_t> enter_in(std::vector<PaletteEntry>& palette, const PaletteEntry& entry) {
  constexpr size_t most_entries = 256;
  auto found = std::ranges::find_if(palette, [&](const PaletteEntry& each) {
    return each.matter == entry.matter && each.block == entry.block;
  });
  if (found == palette.end()) {
    if (palette.size() == most_entries) return std::nullopt;
    found = palette.insert(found, entry);
  }
  return static_cast<uint8_t>(found - palette.begin());
}

}  // namespace labyrinth

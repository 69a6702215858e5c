#include "game/places/block_card.hpp"

#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"

namespace labyrinth {
namespace {

const std::array<BlockCard, 5>& stand_ins() {
  const auto block = [](const char* name, BlockShape shape, const char* color,
                        std::optional<Texture> texture, const char* glow = "") {
    return BlockCard{{.id = CardId(std::string("@") + name),
                      .name = name,
                      .glyph = *glow ? "*" : "",
                      .color = color},
                     shape,
                     {},
                     {},
                     {},
                     texture,
                     glow};
  };
  static const std::array blocks{
      block("floor", BlockShape::ground, "#57536e", Texture::stone),
      block("water", BlockShape::liquid, "#2c4f7c", {}),
      block("wall", BlockShape::wall, "#6d6785", Texture::brick),
      block("crate", BlockShape::thing, "#8a6a45", Texture::planks),
      block("lamp", BlockShape::thing, "#f2c66d", {}, "#ffc873"),
  };
  return blocks;
}

}  // namespace

int BlockCard::voxels_high() const {
  return height.value_or(shape == BlockShape::wall ? 4 : shape == BlockShape::thing ? 2 : 1);
}

Matter BlockCard::matter() const {
  return {solid.value_or(shape != BlockShape::liquid), opaque.value_or(shape == BlockShape::wall)};
}

void BlockCard::prepare(CardContext& context) {
  context.within("height", voxels_high(), 1, tallest);
  context.color(glow, "glow");
  context.color(side, "side");
}

const BlockCard& stand_in_block(BlockShape shape, bool glows) {
  return glows ? stand_ins().back() : stand_ins().at(static_cast<size_t>(shape));
}

const BlockCard& block_card(const Catalogue& cards, const CardId& id, BlockShape shape) {
  const auto* card = cards.find<BlockCard>(id);
  return card ? *card : stand_in_block(shape, id == stand_ins().back().id);
}

}  // namespace labyrinth

#pragma once

#include "engine/view.hpp"
#include "game/places/block_card.hpp"
#include "space/bit_grid.hpp"

namespace labyrinth {

/// A column as it is seen from above.
struct Tile {
  std::string name;
  BlockShape shape = BlockShape::ground;
  bool walkable = false;
  int level = 0;
  std::string glyph;
  std::string color;
  std::string ground;
  std::optional<std::string> icon;
  std::optional<Texture> texture;
  std::optional<std::string> glow;
};
LABYRINTH_FIELDS(Tile, name, shape, walkable, level, glyph, color, ground, icon, texture, glow)

struct GroundView {
  std::map<std::string, std::string> rows;
  std::map<std::string, Tile> legend;
};
LABYRINTH_FIELDS(GroundView, rows, legend)

struct TerrainView : GroundView {
  std::map<std::string, std::string> lit;
};
LABYRINTH_FIELDS_AFTER(TerrainView, GroundView, lit)

/// Printable ASCII while it lasts, and then letters beyond it.
std::string legend_symbol(size_t number);

/// The `lit` member of a terrain, as JSON.
std::string write_lit(const BitGrid& lit);

/// A terrain from the JSON of its two halves, as the ground changes less often than the light.
SharedJson terrain_of(std::string_view ground, std::string_view lit);

inline std::string glyph_or_usual(const std::string& glyph, BlockShape shape) {
  constexpr std::array usual{".", "~", "#", "&"};
  return glyph.empty() ? usual.at(static_cast<size_t>(shape)) : glyph;
}

}  // namespace labyrinth

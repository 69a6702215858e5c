#include "game/tower/floor_terrain.hpp"

#include "base/lists.hpp"
#include "engine/derive.hpp"
#include "game/places/tile.hpp"

namespace labyrinth::climbing {
namespace {

struct FloorTileSight : Tile {
  std::optional<bool> obstacle;
  std::optional<bool> elsewhen;
};
LABYRINTH_FIELDS_AFTER(FloorTileSight, Tile, obstacle, elsewhen)

struct FloorGroundSight {
  std::map<std::string, std::string> rows;
  std::map<std::string, FloorTileSight> legend;
};
LABYRINTH_FIELDS(FloorGroundSight, rows, legend)

/// Beyond any index of a palette.
constexpr int elsewhen_look = 256;
constexpr int broken_look = 257;

BlockShape shape_of(Terrain terrain) {
  switch (terrain) {
    case Terrain::wall:
      return BlockShape::wall;
    case Terrain::water:
    case Terrain::flood:
      return BlockShape::liquid;
    case Terrain::floor:
    case Terrain::platform:
    case Terrain::embers:
      return BlockShape::ground;
    default:
      return BlockShape::thing;
  }
}

FloorTileSight sight_of_tile(const Catalogue& cards, const FloorTile& tile) {
  constexpr std::array glyphs{" ", "#", ".", "+", "~", "_", "\"", "^", "&", "%", "~"};
  const BlockCard& block = block_card(cards, tile.block, shape_of(tile.terrain));
  const BlockCard& ground =
      tile.ground ? block_card(cards, tile.ground, BlockShape::ground) : block;
  const auto color = [](const BlockCard& each) {
    return each.color.empty() ? stand_in_block(each.shape).color : each.color;
  };
  const int level = tile.terrain == Terrain::platform ? 2
                    : block.is_footing()              ? 1
                                                      : 1 + block.voxels_high();
  return {{block.name, block.shape, is_open(tile.terrain), level,
           block.glyph.empty() ? glyphs.at(static_cast<size_t>(tile.terrain)) : block.glyph,
           color(block), color(ground), unless_empty(block.icon), block.texture,
           unless_empty(block.glow)},
          is_obstacle(tile.terrain) ? std::optional(true) : std::nullopt};
}

Tile bare_tile(const char* name, const char* glyph, const char* color) {
  return {
      .name = name, .walkable = true, .level = 1, .glyph = glyph, .color = color, .ground = color};
}

FloorTileSight sight_of_look(const Catalogue& cards, const FloorPlan& plan, int look) {
  if (look == elsewhen_look)
    return {bare_tile("not seen in this timeline", "·", "#4a4658"), {}, true};
  if (look == broken_look) return {bare_tile("splinters", ",", "#7a6a58")};
  return sight_of_tile(cards, plan.palette[static_cast<size_t>(look)]);
}

SharedJson write_floor(Transaction& tx, const AgentId& /*owner*/, const std::string& climber,
                       const std::string& floor, const std::string& litter_key, int timeline) {
  const FloorPlan& plan = tx.get<StoredFloor>(floor).plan;
  const auto* litter = tx.find<Litter>(litter_key);
  Memory memory(tx, climber, plan);
  const BitGrid& seen = memory.seen(timeline);
  FloorGroundSight sight;
  // Symbols follow the order of meeting, so that they tell nothing of the palette.
  std::array<std::string, broken_look + 1> symbols;
  const BitGrid& anywhere = memory.seen_anywhere();
  for (int y = 0; y < plan.height; ++y) {
    std::string& row = sight.rows[std::to_string(y)];
    row.reserve(static_cast<size_t>(plan.width));
    for (int x = 0; x < plan.width; ++x) {
      const Terrain terrain = anywhere.get({x, y}) ? plan.at(timeline, {x, y}) : Terrain::nothing;
      if (terrain == Terrain::nothing) {
        row += ' ';
        continue;
      }
      const bool broken =
          terrain == Terrain::furniture && litter && contains(litter->broken, Point{x, y});
      const int look = terrain != Terrain::wall && !seen.get({x, y}) ? elsewhen_look
                       : broken ? broken_look
                                : plan.index_at(timeline, {x, y});
      std::string& symbol = symbols.at(static_cast<size_t>(look));
      if (symbol.empty()) {
        symbol = legend_symbol(sight.legend.size());
        sight.legend[symbol] = sight_of_look(tx.cards(), plan, look);
      }
      for (const char byte : symbol) row += byte;
    }
  }
  return share_json(sight);
}

}  // namespace

SharedJson floor_terrain(const Ascent& ascent) {
  const Climber& climber = ascent.climber;
  return terrain_of(*derive<write_floor>(ascent.tx, ascent.agent, climber.id, ascent.floor->id,
                                         ascent.key_of(climber.timeline), climber.timeline),
                    write_lit(ascent.lit));
}

const BlockCard& block_at(const Ascent& ascent, Point point) {
  const FloorTile& tile =
      ascent.plan().palette[ascent.plan().index_at(ascent.climber.timeline, point)];
  return block_card(ascent.tx.cards(), tile.block, shape_of(tile.terrain));
}

}  // namespace labyrinth::climbing

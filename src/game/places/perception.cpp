#include "game/places/perception.hpp"

#include <algorithm>

#include "engine/derive.hpp"
#include "game/places/tile.hpp"
#include "space/sight.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

/// What tells one column from another, seen from above.
struct ColumnLook {
  uint8_t top;
  uint8_t bottom;
  int level;

  bool operator==(const ColumnLook&) const = default;
};

std::string seen_key(const AgentId& agent, const Place& place) {
  return agent.text + '/' + place.id.text;
}

Tile tile_of(const Catalogue& cards, const Place& place, const Voxels& voxels, Point point,
             ColumnLook look) {
  const auto card = [&](uint8_t index) -> const BlockCard& {
    return block_card(cards, place.palette[index].block, place.palette[index].shape);
  };
  const auto color = [](const BlockCard& block) {
    return block.color.empty() ? stand_in_block(block.shape).color : block.color;
  };
  const BlockCard& top = card(look.top);
  const auto feet = footing(voxels, point);
  return {.name = top.name,
          .shape = top.shape,
          .walkable = feet && (top.is_footing() || feet->z <= 1 + highest_climb),
          .level = look.level,
          .glyph = glyph_or_usual(top.glyph, top.shape),
          .color = color(top),
          .ground = color(card(look.bottom)),
          .icon = unless_empty(top.icon),
          .texture = top.texture,
          .glow = unless_empty(top.glow)};
}

BitGrid look_from(Transaction& tx, const PlaceId& place, Cell feet) {
  return sight(opaque_at(voxels_of(tx, place), feet.z + 1), feet.point(),
               tx.rules<SightRules>().sight_radius);
}

SharedJson write_light(Transaction& tx, const PlaceId& place, Cell feet) {
  return share_text(write_lit(in_sight(tx, place, feet)));
}

SharedJson write_ground(Transaction& tx, const PlaceId& id, std::string_view seen_bytes) {
  const auto& place = tx.get<Place>(id);
  const Voxels& voxels = voxels_of(tx, id);
  const BitGrid seen = BitGrid::from_bytes(place.size.x, place.size.y, seen_bytes).value();
  GroundView view;
  std::vector<ColumnLook> looks;
  for (int y = 0; y < place.size.y; ++y) {
    std::string& row = view.rows[std::to_string(y)];
    for (int x = 0; x < place.size.x; ++x) {
      const int level = seen.get({x, y}) ? voxels.top({x, y}) : 0;
      if (level == 0) {
        row += ' ';
        continue;
      }
      const ColumnLook look{voxels.at({x, y, level - 1}), voxels.at({x, y, 0}), level};
      const auto number = static_cast<size_t>(std::ranges::find(looks, look) - looks.begin());
      if (number == looks.size()) {
        looks.push_back(look);
        view.legend[legend_symbol(number)] = tile_of(tx.cards(), place, voxels, {x, y}, look);
      }
      row += legend_symbol(number);
    }
  }
  return share_json(view);
}

}  // namespace

Result<> SightRules::validate() const {
  if (sight_radius < 1 || sight_radius > 64)
    return fail("bad_rule", "sight_radius is from 1 to 64");
  return {};
}

const BitGrid& in_sight(Transaction& tx, const PlaceId& place, Cell feet) {
  return derive<look_from>(tx, place, feet);
}

BitGrid remembered(Transaction& tx, const AgentId& agent, const Place& place) {
  const BitGrid nothing(place.size.x, place.size.y);
  const auto* seen = tx.find<Seen>(seen_key(agent, place));
  return seen ? BitGrid::from_bytes(place.size.x, place.size.y, seen->columns.content)
                    .value_or(nothing)
              : nothing;
}

void remember(Transaction& tx, const AgentId& agent, const Place& place, const BitGrid& sighted) {
  BitGrid seen = remembered(tx, agent, place);
  seen |= sighted;
  tx.put(Seen{seen_key(agent, place), {seen.to_bytes()}});
}

SharedJson terrain_view(Transaction& tx, const PlaceId& place, const BitGrid& seen, Cell feet) {
  return terrain_of(*derive<write_ground>(tx, place, seen.to_bytes()),
                    *derive<write_light>(tx, place, feet));
}

}  // namespace labyrinth

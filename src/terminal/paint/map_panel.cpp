#include "terminal/paint/map_panel.hpp"

#include <algorithm>
#include <ranges>

namespace labyrinth::terminal {
namespace {

constexpr Color stone{0x8a86a8};
constexpr Color lit_floor{0x1c1c1c};

struct TileLook {
  std::string glyph;
  Style style;
  bool fills = false;  ///< Its glyph is repeated across a wide cell.
};

int corner_along(int focus, int span, int least, int most) {
  constexpr int roomy_span = 15;
  const int centred = focus - span / 2;
  if (most - least < span) return std::clamp(centred, most - span + 1, least);
  // A small panel has no room to spare for what lies beyond the walls.
  return span < roomy_span ? std::clamp(centred, least, most - span + 1) : centred;
}

TileLook look_in_sight(const SeenTile& tile, std::optional<Color> tint, double strength) {
  const Color own = color_from(tile.color, stone);
  const Color color = tint && !tile.obstacle ? blend(own, *tint, strength) : own;
  if (tile.obstacle)
    return {tile.glyph,
            {.ink = legible(own), .paper = blend(own, theme::night, 0.7), .bold = true},
            true};
  if (tile.shape == "wall") {
    // Mortar a shade from its stone, so that walls read as masses and letters as living things.
    // Dark shades are few among 256, so a strong tint is kept light enough to keep its hue.
    const Color face = blend(color, theme::night, strength > 0.5 ? 0.12 : 0.35);
    return {tile.glyph, {.ink = shade_lighter(face), .paper = face}, true};
  }
  if (tile.shape == "liquid")
    return {tile.glyph, {.ink = legible(own), .paper = blend(own, {0x00005f}, 0.6)}, true};
  if (tile.glyph == ".") return {"·", {.ink = legible(color), .paper = lit_floor}};
  return {tile.glyph,
          {.ink = tile.glow.empty() ? blend(legible(own), lit_floor, 0.2)
                                    : legible(color_from(tile.glow, own)),
           .paper = lit_floor}};
}

TileLook look_in_memory(const SeenTile& tile) {
  const bool solid = tile.shape == "wall" || tile.shape == "liquid" || tile.obstacle;
  Style style{.ink = {0x585858}, .faint = true};
  if (tile.shape == "wall") style = {.ink = {0x444444}, .paper = {0x303030}, .faint = true};
  if (tile.obstacle || tile.shape == "liquid")
    style.ink = blend(legible(color_from(tile.color, stone)), theme::night, 0.3);
  // What was seen only in another timeline may not be so in this one.
  if (tile.elsewhen && tile.shape != "wall") style.ink = {0x3a3a3a};
  return {tile.glyph == "." ? "·" : tile.glyph, style, solid};
}

void paint_cell(Canvas& canvas, const Camera& camera, Point cell, const TileLook& look) {
  const Area area = camera.area_of(cell);
  if (area.width == 0) return;
  const int width = width_of(look.glyph);
  const std::string glyph = width == 0 || width > area.width ? "*" : look.glyph;
  canvas.write(area, glyph + (look.fills ? glyph : " "), look.style);
}

void paint_terrain(Canvas& canvas, const Camera& camera, const WorldView& view) {
  const auto tint = tint_of(view);
  const double strength = view.climb ? 0.75 : 0.2;
  for (int y = 0; y < camera.area.height; ++y) {
    for (int x = 0; x < camera.area.width / camera.cell_width; ++x) {
      const Point cell = camera.corner + Point{x, y};
      if (const SeenTile* tile = view.terrain.at(cell)) {
        paint_cell(canvas, camera, cell,
                   view.terrain.is_lit(cell) ? look_in_sight(*tile, tint, strength)
                                             : look_in_memory(*tile));
      }
    }
  }
}

}  // namespace

Area Camera::area_of(Point cell) const {
  const Area on_screen{area.x + (cell.x - corner.x) * cell_width, area.y + cell.y - corner.y,
                       cell_width, 1};
  const bool shows = area.holds({on_screen.x, on_screen.y}) && on_screen.right() <= area.right();
  return shows ? on_screen : Area{};
}

Point Camera::cell_at(Point on_screen) const {
  return corner + Point{(on_screen.x - area.x) / cell_width, on_screen.y - area.y};
}

Camera frame(const WorldView& view, Area area, Point focus, int cell_width) {
  const Point least{std::min(view.terrain.least.x, focus.x),
                    std::min(view.terrain.least.y, focus.y)};
  const Point most{std::max(view.terrain.most.x, focus.x), std::max(view.terrain.most.y, focus.y)};
  return {area,
          {corner_along(focus.x, area.width / cell_width, least.x, most.x),
           corner_along(focus.y, area.height, least.y, most.y)},
          cell_width};
}

Traces traces_in(const Reply& reply) {
  Traces traces{.trail = read_as<std::vector<Point>>(reply.data["path"])};
  const Value& effects = reply.data["effects"];
  // Those of a whole fight fell on cells where nobody stands any more.
  if (reply.data["steps"].size() > 1) return traces;
  for (size_t at = 0; at < effects.size(); ++at) {
    const auto kind = effects.at(at)["kind"].text();
    const auto to = read_as<Point>(effects.at(at)["to"]);
    if (kind == "hit" || kind == "burst" || kind == "fall") traces.struck.push_back(to);
    if (kind == "heal") traces.healed.push_back(to);
  }
  return traces;
}

std::optional<Color> tint_of(const WorldView& view) {
  if (view.climb && view.climb->hand()) return color_from(view.climb->hand()->color, theme::sky);
  if (view.place.color.empty()) return std::nullopt;
  return color_from(view.place.color, stone);
}

Style style_of(const SeenTile& tile) {
  return look_in_sight(tile, std::nullopt, 0).style;
}

Style style_of(const Sighting& sighting) {
  return {.ink = legible(color_from(sighting.color, theme::gold)), .bold = true};
}

void paint_map(Canvas& canvas, const Camera& camera, const WorldView& view, const Traces& traces) {
  paint_terrain(canvas, camera, view);
  const auto paint_on_floor = [&](Point cell, const TileLook& look) {
    const SeenTile* tile = view.terrain.at(cell);
    if (tile && tile->walkable && tile->glyph == ".") paint_cell(canvas, camera, cell, look);
  };
  for (const Point cell : traces.trail) paint_on_floor(cell, {"•", theme::text.in({0xaf875f})});
  for (const auto& [id, creature] : view.creatures) {
    for (const Point cell : creature.marks) paint_on_floor(cell, {"×", theme::danger});
  }

  const auto sightings = sightings_in(view);
  for (const auto& each : std::views::reverse(sightings)) {
    const bool sleeps = each.creature && each.creature->mood == "asleep";
    Style style = style_of(each);
    if (each.creature || each.kind == Sighting::Kind::door) style.paper = lit_floor;
    paint_cell(canvas, camera, each.at, {each.glyph, style});
    // The second column of a cell says how its creature stands towards you.
    if (camera.cell_width > 1 && width_of(each.glyph) == 1 && each.kind == Sighting::Kind::foe) {
      const Area beside = camera.area_of(each.at).cut_right(1);
      if (sleeps) canvas.write(beside, "z", theme::quiet);
      if (each.creature->mood == "hunting") canvas.write(beside, "!", theme::danger);
    }
  }
  paint_cell(canvas, camera, view.here.point(), {"@", theme::strong});

  for (const auto& [id, creature] : view.creatures) {
    for (const Point cell : creature.marks) canvas.mark(camera.area_of(cell), theme::blood);
  }
  for (const Point cell : traces.struck) canvas.mark(camera.area_of(cell), {0xaf5f00});
  for (const Point cell : traces.healed) canvas.mark(camera.area_of(cell), {0x008700});
}

}  // namespace labyrinth::terminal

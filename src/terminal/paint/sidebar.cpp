#include "terminal/paint/sidebar.hpp"

#include "base/text.hpp"
#include "terminal/client/kit.hpp"
#include "terminal/paint/map_panel.hpp"
#include "terminal/paint/ornaments.hpp"

namespace labyrinth::terminal {
namespace {

constexpr Color calm_blue{0x005f87};
constexpr Color ember{0xaf5f00};
constexpr Color dusk{0x5f5f87};

Color health_color(double share) {
  return share > 0.6 ? Color{0x005f00} : share > 0.3 ? ember : Color{0xaf0000};
}

void paint_measure(Canvas& canvas, Area& area, std::string_view name, Gauge gauge, Color color) {
  paint_gauge(canvas, area.cut_top(1), gauge.share(), color, name,
              fmt::format("{}/{}", gauge.now, gauge.max));
}

void paint_wrapped(Canvas& canvas, Area& area, const std::string& text, Style style, int indent) {
  if (text.empty()) return;
  for (const auto& line : wrap({{repeat(" ", indent) + text, style}}, area.width, indent))
    canvas.write(area.cut_top(1), line);
}

bool is_tall(const Canvas& canvas) {
  return canvas.area().height >= 36;
}

/// Says whether there is room for anything beneath it.
bool begin_section(Canvas& canvas, Area& area, std::string_view title) {
  if (area.height < 2) return false;
  if (is_tall(canvas) && area.y > 0 && area.height > 2) area.cut_top(1);
  paint_rule(canvas, area.cut_top(1), title);
  return true;
}

void paint_climber(Canvas& canvas, Area& area, const OwnClimb& climb) {
  const Gauge core{climb.core, climb.max_core};
  paint_measure(canvas, area, "Core", core, health_color(core.share()));
  if (climb.energy) paint_measure(canvas, area, "Energy", *climb.energy, calm_blue);
  if (climb.heat) paint_measure(canvas, area, "Heat", *climb.heat, ember);
  // Where rows are few, mass is shown only once it matters.
  const bool overloaded = climb.mass && climb.mass->now > climb.mass->max;
  if (climb.mass && (overloaded || is_tall(canvas))) {
    paint_measure(canvas, area, overloaded ? "Overloaded" : "Mass", *climb.mass,
                  overloaded ? health_color(0) : Color{0x585858});
  }
  if (const auto& level = climb.level)
    paint_measure(canvas, area, fmt::format("Level {}", level->now),
                  {level->experience, level->next}, dusk);
  paint_measure(canvas, area, "Alert", {climb.alert, climb.next_squad}, {0x875f5f});
}

void paint_creature(Canvas& canvas, Area& area, const Sighting& sighting, bool is_roomy) {
  const SeenCreature& creature = *sighting.creature;
  Area row = area.cut_top(1);
  row.cut_left(2);
  const bool is_foe = sighting.kind == Sighting::Kind::foe;
  paint_gauge(canvas, row, creature.health, is_foe ? Color{0x5f0000} : calm_blue, creature.name,
              sighting.id);
  const Style urgency = !creature.marks.empty()                ? theme::danger
                        : is_foe && creature.mood == "hunting" ? theme::warning
                                                               : theme::quiet;
  std::vector<std::string> state{creature.intent.empty() ? creature.mood : creature.intent};
  state.insert(state.end(), creature.conditions.begin(), creature.conditions.end());
  paint_wrapped(canvas, area, join(state, ", "), urgency, 3);
  if (is_roomy && is_foe) paint_wrapped(canvas, area, creature.forecast, theme::quiet, 3);
}

void paint_named(Canvas& canvas, Area row, const std::string& glyph, Style style,
                 const std::string& name) {
  canvas.write(row.cut_left(2), glyph, style);
  canvas.write(row, fit(name, row.width));
}

}  // namespace

void paint_vitals(Canvas& canvas, Area& area, const WorldView& view, std::string_view name) {
  Area first = area.cut_top(1);
  canvas.add_target(first, {"me"});
  canvas.write(first.cut_left(2), "@", theme::strong);
  canvas.write(first, fit(name, first.width),
               theme::strong.in(legible(color_from(view.sheet.color, theme::white))));
  if (view.climb) {
    paint_climber(canvas, area, *view.climb);
  } else if (!view.sheet.alive) {
    const auto wait = std::chrono::seconds(view.sheet.reborn_in.value_or(0));
    paint_wrapped(canvas, area, "Reborn in " + in_words(wait), theme::warning, 0);
  } else {
    if (view.vigor) {
      const Gauge health{view.vigor->health, view.vigor->max};
      paint_measure(canvas, area, "Health", health, health_color(health.share()));
    }
    if (view.sheet.breath) paint_measure(canvas, area, "Breath", *view.sheet.breath, calm_blue);
    if (view.sheet.coins != 0)
      paint_wrapped(canvas, area, fmt::format("Coins: {}", view.sheet.coins),
                    theme::text.in(theme::gold), 1);
  }
  if (view.vigor)
    paint_wrapped(canvas, area, capitalize(join(view.vigor->conditions, ", ")), theme::warning, 0);
}

void paint_watch(Canvas& canvas, Area& area, const OwnClimb& climb) {
  const bool is_named = climb.hand() && !climb.hand()->name.empty();
  if (!begin_section(canvas, area,
                     is_named ? fit(climb.hand()->name, area.width - 4) : "The watch"))
    return;
  const int width = std::ssize(climb.watch) * 4 <= area.width ? 4 : 3;
  Area row;
  for (const auto& hand : climb.watch) {
    if (row.width < width) row = area.cut_top(1);
    const Area face = row.cut_left(width);
    const Color color = legible(color_from(hand.color, theme::sky));
    canvas.add_target(face, {fmt::format("shift {}", hand.number)});
    if (hand.number == climb.timeline) {
      canvas.write(face, fmt::format("[{}]", hand.number), {{0x121212}, color, true, false, true});
    } else if (!hand.open) {
      canvas.write(face, fmt::format(" {}×", hand.number), theme::quiet.in({0x6c6c6c}));
    } else {
      canvas.write(face, {{fmt::format(" {}", hand.number), theme::strong.in(color)},
                          {hand.foe ? "!" : " ", theme::danger}});
    }
  }
}

void paint_sightings(Canvas& canvas, Area& area, const WorldView& view,
                     std::optional<Point> looked_at) {
  const auto sightings = sightings_in(view);
  if (sightings.empty() || !begin_section(canvas, area, "In view")) return;
  const auto count = static_cast<int>(sightings.size());
  const bool is_roomy = area.height >= 4 * std::ssize(view.creatures) + count;
  for (int index = 0; const auto& each : sightings) {
    if (area.height <= 1 && index + 1 < count) {
      canvas.write(area.cut_top(1), fmt::format("  and {} more", count - index), theme::quiet);
      return;
    }
    const Area row = area.row(0);
    if (area.height > 0) canvas.add_target(row, {"@sighting", index++});
    if (each.creature) {
      canvas.write(row, each.glyph, style_of(each));
      paint_creature(canvas, area, each, is_roomy);
    } else {
      paint_named(canvas, area.cut_top(1), each.glyph, style_of(each), each.name);
    }
    if (looked_at == each.at) canvas.write({row.x, row.y, 2, 1}, each.glyph, theme::chosen);
  }
}

void paint_kit(Canvas& canvas, Area& area, const WorldView& view) {
  std::string_view section;
  for (const auto& [slot, prop] : kit_in(view)) {
    const std::string_view title = slot.empty() ? "Carried" : "Slots";
    if (std::exchange(section, title) != title && !begin_section(canvas, area, title)) return;
    Area row = area.cut_top(1);
    canvas.add_target(row, {"@pack"});
    if (!prop) {
      canvas.write(row, "· " + slot, theme::quiet.in({0x6c6c6c}));
      continue;
    }
    const Style style = theme::strong.in(legible(color_from(prop->color, theme::gold)));
    if (slot.empty() || !prop->integrity) {
      paint_named(canvas, row, prop->glyph, style, prop->name);
    } else {
      canvas.write(row.cut_left(2), prop->glyph, style);
      paint_gauge(canvas, row, *prop->integrity,
                  *prop->integrity > 0.6 ? Color{0x005f5f} : health_color(*prop->integrity),
                  prop->name);
    }
  }
}

void paint_specials(Canvas& canvas, Area& area, const WorldView& view) {
  if (!view.vigor || view.vigor->moves.empty() || !begin_section(canvas, area, "Specials")) return;
  for (const auto& move : view.vigor->moves) {
    const Area row = area.cut_top(1);
    canvas.add_target(row, {move.line});
    canvas.write(row, fit("  " + move.name, row.width - 3),
                 move.ready ? theme::text : theme::quiet);
    if (move.wait > 0) canvas.write_right(row, {{std::to_string(move.wait), theme::quiet}});
  }
}

void paint_legend(Canvas& canvas, Area& area, const WorldView& view) {
  const auto scenery = scenery_in_sight(view);
  if (scenery.empty() || !begin_section(canvas, area, "Scenery")) return;
  for (const auto& [tile, at] : scenery) {
    Area row = area.cut_top(1);
    canvas.write(row.cut_left(2), tile->glyph, style_of(*tile));
    canvas.write(row, fit(tile->name, row.width), theme::quiet);
  }
}

}  // namespace labyrinth::terminal

#include "terminal/plain/narration.hpp"

#include <cmath>

#include "base/text.hpp"

namespace labyrinth::terminal {
namespace {

const SeenCreature* creature_at(const WorldView& view, Point point) {
  for (const auto& [id, creature] : view.creatures) {
    if (creature.point() == point) return &creature;
  }
  return nullptr;
}

template <class Wanted>
std::vector<std::string> free_steps(const WorldView& view, Wanted wanted) {
  std::vector<std::string> names;
  for (const auto direction : all_directions) {
    const Point next = view.here.point() + offset_of(direction);
    if (clear_cells(view, direction) > 0 && !creature_at(view, next) && wanted(next))
      names.emplace_back(name_of_choice(direction));
  }
  return names;
}

std::string sentence(std::string text) {
  if (!text.empty() && !std::string_view(".!?").contains(text.back())) text += '.';
  return capitalize(text);
}

}  // namespace

std::string tell_condition(const WorldView& view) {
  std::vector<std::string> facts;
  const auto add_gauge = [&](std::string_view name, const std::optional<Gauge>& gauge) {
    if (gauge) facts.push_back(fmt::format("{} {} of {}", name, gauge->now, gauge->max));
  };
  if (const auto& climb = view.climb) {
    add_gauge("core", Gauge{climb->core, climb->max_core});
    add_gauge("energy", climb->energy);
    add_gauge("heat", climb->heat);
    if (climb->mass && climb->mass->now > climb->mass->max) facts.emplace_back("overloaded");
  } else if (view.vigor) {
    add_gauge("health", Gauge{view.vigor->health, view.vigor->max});
  }
  if (view.vigor)
    facts.insert(facts.end(), view.vigor->conditions.begin(), view.vigor->conditions.end());
  return sentence(join(facts, ", "));
}

std::string tell_watch(const WorldView& view) {
  if (!view.climb) return {};
  std::vector<std::string> open;
  std::vector<std::string> blocked;
  for (const auto& hand : view.climb->watch) {
    if (hand.number == view.climb->timeline) continue;
    (hand.open ? open : blocked)
        .push_back(
            fmt::format("{}{}", hand.number, hand.open && hand.foe ? " (beside a foe)" : ""));
  }
  std::string text = fmt::format("Timeline {}.", view.climb->timeline);
  if (!open.empty()) text += fmt::format(" You can shift to {}.", join_prose(open, "or"));
  if (!blocked.empty()) text += fmt::format(" Blocked here: {}.", join_prose(blocked));
  return text;
}

std::string tell_sighting(const WorldView& view, const Sighting& sighting) {
  const std::string where = bearing(view.here.point(), sighting.at);
  const SeenCreature* creature = sighting.creature;
  if (!creature) {
    const bool is_door = sighting.kind == Sighting::Kind::door;
    return capitalize(
        fmt::format("{}{}: {}.", sighting.name, is_door ? ", door " + sighting.id : "", where));
  }
  std::vector<std::string> facts{creature->health >= 1
                                     ? "unhurt"
                                     : fmt::format("{}% health", std::ceil(creature->health * 100)),
                                 creature->intent.empty() ? creature->mood : creature->intent};
  facts.insert(facts.end(), creature->conditions.begin(), creature->conditions.end());
  std::string state = join(facts, ", ");
  if (creature->side == "foe" && !creature->forecast.empty()) state += ": " + creature->forecast;
  return capitalize(fmt::format("{}, {} {}: {}. {}", sighting.name, creature->side, sighting.id,
                                where, sentence(state)));
}

std::string tell_peril(const WorldView& view) {
  if (view.is_marked(view.here.point())) {
    const auto safe = free_steps(view, [&](Point next) { return !view.is_marked(next); });
    return "A blow is about to fall where you stand! " +
           (safe.empty() ? "No single step is clear of it."
                         : fmt::format("Safe steps: {}.", join_prose(safe, "or")));
  }
  const auto marked = free_steps(view, [&](Point next) { return view.is_marked(next); });
  if (marked.empty()) return {};
  return fmt::format("A blow is about to fall beside you, to the {}.", join_prose(marked));
}

std::string tell_scenery(const WorldView& view) {
  constexpr size_t most_named = 6;
  std::vector<std::string> parts;
  for (const auto& [tile, at] : scenery_in_sight(view)) {
    if (parts.size() < most_named && at != view.here.point())
      parts.push_back(fmt::format("{}, {}", tile->name, bearing(view.here.point(), at)));
  }
  return parts.empty() ? "" : fmt::format("Scenery: {}.", join(parts, "; "));
}

std::string tell_ways(const WorldView& view) {
  const auto open = free_steps(view, [](Point) { return true; });
  if (open.size() == all_directions.size()) return "Open all round.";
  return open.empty() ? "No way is open." : fmt::format("Open: {}.", join_prose(open));
}

std::string tell_direction(const WorldView& view, Direction direction) {
  const SeenTile* underfoot = view.terrain.at(view.here.point());
  const int clear = clear_cells(view, direction);
  std::vector<std::string> parts;
  Point point = view.here.point();
  for (int step = 1; step <= clear; ++step) {
    point = point + offset_of(direction);
    const SeenTile* tile = view.terrain.at(point);
    if (parts.empty() && underfoot && tile->name != underfoot->name)
      parts.push_back(fmt::format("{} at {}", tile->name, step));
  }
  if (clear > 0) parts.insert(parts.begin(), fmt::format("{} clear", clear));
  const SeenTile* end = view.terrain.at(point + offset_of(direction));
  parts.push_back(fmt::format("{}{}{}", clear > 0 ? "then " : "", end ? end->name : "the unknown",
                              end && end->obstacle ? ", in this timeline" : ""));
  return capitalize(fmt::format("{}: {}.", name_of_choice(direction), join(parts, ", ")));
}

}  // namespace labyrinth::terminal

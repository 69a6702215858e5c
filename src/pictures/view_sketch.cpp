#include "pictures/view_sketch.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "pictures/parts.hpp"
#include "space/geometry.hpp"

namespace labyrinth {
namespace {

constexpr size_t most_timelines_drawn = 9;

double number_in(const Value& value) {
  if (const auto* whole = value.as<int64_t>()) return static_cast<double>(*whole);
  return value.as<double>() ? *value.as<double>() : 0;
}

paint::Terrain read_terrain(const Value& part) {
  paint::Terrain terrain;
  for (const auto& [y, row] : members_of(part["rows"])) terrain.rows[y] = row.text();
  for (const auto& [y, row] : members_of(part["lit"])) terrain.lit[y] = row.text();
  for (const auto& [symbol, tile] : members_of(part["legend"]))
    terrain.legend[symbol] = read_part<paint::Block>(tile);
  return terrain;
}

paint::Cast read_cast(const Value& parts, const AgentId& viewer) {
  paint::Cast cast;
  for (const auto& [number, door] : members_of(parts["doors"]))
    cast.doors.emplace_back(read_part<paint::Doorway>(door)).name = number;
  for (const auto& [id, prop] : members_of(parts["props"]))
    cast.props.push_back(read_part<paint::Piece>(prop));
  for (const auto& [id, feature] : members_of(parts["features"]))
    cast.features.push_back(read_part<paint::Fixture>(feature));
  for (const auto& [number, rift] : members_of(parts["rifts"]))
    cast.features.push_back({read_part<paint::Piece>(rift), "rift"});
  for (const auto& [id, person] : members_of(parts["people"]))
    cast.features.push_back(
        {read_part<paint::Piece>(person), "person", "", std::string(person["name"].text())});
  for (const auto& [id, agent] : members_of(parts["agents"]))
    cast.agents.emplace_back(read_part<paint::Figure>(agent)).own = id == viewer.text;
  for (const auto& [number, creature] : members_of(parts["creatures"]))
    cast.creatures.emplace_back(read_part<paint::Creature>(creature)).number = number;

  // Back to front, and oneself in front of the others on a cell.
  std::ranges::stable_sort(cast.agents, {},
                           [](const paint::Figure& each) { return std::pair(each.y, each.own); });
  const auto own = read_part<Point>(parts["agents"][viewer.text]);
  std::ranges::stable_sort(cast.creatures, {}, [&](const paint::Creature& each) {
    return distance(own, {each.x, each.y});
  });
  return cast;
}

void read_climb(paint::ViewSketch& sketch, const Value& climb) {
  sketch.health = number_in(climb["core"]);
  sketch.max_health = number_in(climb["max_core"]);
  sketch.timeline = static_cast<int>(number_in(climb["timeline"]));
  sketch.watch = read_parts<paint::Hour>(climb["watch"], most_timelines_drawn);
  for (const auto& hour : sketch.watch) {
    if (hour.number == sketch.timeline) sketch.tint = hour.color;
  }
  for (const Value& exit : items_of(climb["exits"])) {
    for (auto& feature : sketch.features) {
      if (feature.kind != "exit" || Point{feature.x, feature.y} != read_part<Point>(exit)) continue;
      feature.number = to_json(exit["number"]);
      feature.label = exit["label"].text();
    }
  }
}

}  // namespace

paint::ViewSketch sketch_view(const View& view) {
  const Value parts = view.parts.read();
  paint::ViewSketch sketch{read_cast(parts, view.agent),
                           std::string(parts["place"]["name"].text()),
                           std::string(parts["place"]["color"].text()),
                           read_terrain(parts["terrain"]),
                           number_in(parts["vigor"]["health"]),
                           number_in(parts["vigor"]["max"])};
  if (const Value* climb = parts.find("climb")) read_climb(sketch, *climb);
  return sketch;
}

}  // namespace labyrinth

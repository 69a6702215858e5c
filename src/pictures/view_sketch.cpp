#include "pictures/view_sketch.hpp"

#include <algorithm>

#include "engine/news.hpp"

namespace labyrinth {
namespace {

std::span<const Value::Member> members_of(const Value& part) {
  const auto* members = part.as<Value::Object>();
  return members ? std::span(*members) : std::span<const Value::Member>();
}

paint::Terrain read_terrain(const Value& part) {
  paint::Terrain terrain;
  for (const auto& [y, row] : members_of(part["rows"])) terrain.rows[y] = row.text();
  for (const auto& [y, row] : members_of(part["lit"])) terrain.lit[y] = row.text();
  for (const auto& [symbol, tile] : members_of(part["legend"]))
    terrain.legend[symbol] = read_part<paint::Block>(tile);
  return terrain;
}

paint::Cast read_cast(const Value& parts, const AgentId& own) {
  paint::Cast cast;
  for (const auto& [number, door] : members_of(parts["doors"]))
    cast.doors.emplace_back(read_part<paint::Doorway>(door)).name = number;
  for (const auto& [id, prop] : members_of(parts["props"]))
    cast.props.push_back(read_part<paint::Piece>(prop));
  for (const auto& [id, agent] : members_of(parts["agents"]))
    cast.agents.emplace_back(read_part<paint::Figure>(agent)).own = id == own.text;
  // Back to front, and oneself in front of the others on a cell.
  std::ranges::stable_sort(cast.agents, {},
                           [](const paint::Figure& each) { return std::pair(each.y, each.own); });
  return cast;
}

}  // namespace

void read_part(const Type& type, void* object, const Value& part) {
  for (const auto& field : type.fields) {
    if (const Value* member = part.find(field.name))
      from_value(*field.type, field.locate(object), *member, Author::program);
  }
}

paint::ViewSketch sketch_view(Transaction& tx, const AgentId& agent) {
  const Value parts = tx.emit(View{agent}).parts;
  return {read_cast(parts, agent), std::string(parts["place"]["name"].text()),
          std::string(parts["place"]["color"].text()), read_terrain(parts["terrain"])};
}

}  // namespace labyrinth

#include "game/wilds/window.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/outdoors.hpp"
#include "game/agents/surroundings.hpp"
#include "game/wilds/folk.hpp"
#include "game/wilds/landscape.hpp"
#include "game/wilds/overhead.hpp"
#include "game/wilds/wanderer.hpp"

namespace labyrinth {
namespace {

struct WindowView {
  std::string id;
  CardId venue;
  std::string name;
  std::string description;
  std::optional<std::string> color;
  Point origin;
  CardId biome;
  std::string sky;
  int width = window_side;
  int height = window_side;
};
LABYRINTH_FIELDS(WindowView, id, venue, name, description, color, origin, biome, sky, width, height)

struct FigureView : Cell {
  std::string name;
  std::string color;
  bool alive = true;
  std::optional<bool> folk;
};
LABYRINTH_FIELDS_AFTER(FigureView, Cell, name, color, alive, folk)

/// In the region's own coordinates. `shift` turns those into the window's.
Value figures_in(Transaction& tx, const Agent& viewer, const Region& region, const Tract& window,
                 Point shift) {
  std::map<std::string, FigureView> figures;
  auto agents = agents_in(tx, region.id);
  if (viewer.place == region.id) agents.push_back(&viewer);
  for (const auto* agent : agents) {
    if (agent == &viewer || (agent->elsewhere.empty() && is_awake(tx, *agent)))
      figures[agent->id.text] = {agent->position, name_of(tx, agent->id),
                                 tx.get<Nature>(agent->id).color, agent->alive};
  }
  if (const auto* settlement = tx.find<Settlement>(region.id)) {
    for (const auto& [name, color, point, number] : villagers_of(tx, *settlement)) {
      if (const auto feet = nearest_footing(
              window.voxels, shifted({point.x, point.y, region.site.centre.z}, shift)))
        figures[fmt::format("folk/{}/{}", grove_key(region.at), number)] = {
            relative_to(shift, *feet), name, color, true, true};
    }
  }
  return to_value(figures);
}

std::optional<int> number_in(const Value& entry, std::string_view name) {
  const auto* number = entry[name].as<int64_t>();
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

bool has_point(const Value& entry) {
  return number_in(entry, "x") && number_in(entry, "y");
}

/// Moves every point in it, however deep, such as the cells that a creature is about to hit.
void shift_points(Value& value, Point shift) {
  if (has_point(value)) {
    value.set("x", *number_in(value, "x") + shift.x);
    value.set("y", *number_in(value, "y") + shift.y);
  }
  if (auto* members = value.as<Value::Object>()) {
    for (auto& member : *members) shift_points(member.value, shift);
  } else if (auto* items = value.as<Value::Array>()) {
    for (auto& item : *items) shift_points(item, shift);
  }
}

/// Adds what systems keep on a region's cells to the view, moved into the window. Any other part
/// is taken only from the agent's own region.
void merge_parts(View& view, const ViewParts& parts, const Tract& window, Point shift,
                 bool is_own) {
  for (const auto& [name, json] : parts) {
    Value part = parts.read(name);
    auto* entries = part.as<Value::Object>();
    if (!entries || !std::ranges::all_of(*entries, has_point, &Value::Member::value)) {
      if (is_own) view.parts.share(name, json);
      continue;
    }
    Value merged = view.parts.find(name) ? view.parts.read(name) : Value(Value::Object{});
    for (auto& [key, entry] : *entries) {
      shift_points(entry, shift);
      const Cell cell{*number_in(entry, "x"), *number_in(entry, "y"),
                      number_in(entry, "z").value_or(region_size.z)};
      if (window.voxels.contains(cell.point()) && window.voxels.at(cell) != unseen_index &&
          !merged.find(key))
        merged.set(key, std::move(entry));
    }
    view.parts.set(name, merged);
  }
}

void show_window(Transaction& tx, LookingOut& looking) {
  const Agent& agent = looking.agent;
  if (!is_in_wilds(tx, agent)) return;
  looking.shown = true;
  View& view = looking.view;
  const Tract window = perceived_window(tx, agent);
  const auto [biome, name, description] = locality_of(tx, agent);
  view.parts.set("place",
                 WindowView{window.place, agent.venue, name, description, unless_empty(biome.color),
                            window.origin, biome.id, biome.sky});
  view.parts.share("terrain", overhead_view(tx.cards(), window));

  static const BitGrid everywhere =
      BitGrid::from_bytes(region_side, region_side,
                          std::string(region_side * region_side / 8, '\xff'))
          .value();
  auto regions = regions_under(window.origin);
  std::ranges::partition(regions, [&](Point at) { return at == tx.get<Region>(agent.place).at; });
  for (const Point at : regions) {
    const auto* region = tx.find<Region>(at == regions.front() ? agent.place : region_id(tx, at));
    if (!region) continue;
    const bool is_own = region->id == agent.place;
    const Point shift = corner_of(at) - window.origin;
    View part{.agent = agent.id, .scope = is_own ? view.scope : ViewScope::surroundings};
    part.parts.set("agents", figures_in(tx, agent, *region, window, shift));
    tx.emit(Surveying{agent, tx.get<Place>(region->id), everywhere, everywhere, part});
    merge_parts(view, part.parts, window, shift, is_own);
    view.channels.push_back(channel_of(region->id));
    view.channels.insert(view.channels.end(), part.channels.begin(), part.channels.end());
  }
}

/// Whichever system moved the agent, their window gets its land, and the reply its coordinates.
void follow_agent(Transaction& tx, Replying& replying) {
  const auto& agent = tx.get<Agent>(replying.command.agent);
  if (!is_in_wilds(tx, agent)) return;
  const Point here = whereabouts(tx, agent).point();
  if (replying.reply.ok) prepare_window(tx, here);
  const Point shift = here - agent.position.point() - window_origin(here);
  for (auto& [name, value] : *replying.reply.data.as<Value::Object>()) {
    if (name == "path" || name == "position" || name == "effects" || name == "creatures")
      shift_points(value, shift);
  }
}

void behold_window(Transaction& tx, Beholding& beholding) {
  const auto& agent = tx.get<Agent>(beholding.agent);
  if (is_in_wilds(tx, agent)) beholding.scenery = perceived_window(tx, agent);
}

}  // namespace

void add_window(Rulebook& rulebook) {
  rulebook.listen(show_window);
  rulebook.listen(behold_window);
  rulebook.listen(follow_agent);
}

}  // namespace labyrinth

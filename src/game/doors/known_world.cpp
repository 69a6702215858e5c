#include "game/doors/known_world.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/doors/atlas.hpp"
#include "game/doors/geography.hpp"
#include "game/doors/roomsets.hpp"
#include "game/doors/signposts.hpp"
#include "game/doors/travel.hpp"

namespace labyrinth {
namespace {

constexpr std::string_view home_country_color = "#c9a66b";

Landmark landmark_of(const Catalogue& cards, const VenueCard& venue) {
  if (&venue == &home_venue(cards)) return Landmark::home;
  if (venue.has_tag("town")) return Landmark::town;
  return venue.has_tag("temple") ? Landmark::temple : Landmark::none;
}

std::string region_name(const Catalogue& cards, const CardId& region) {
  if (region.text == far_off_region) return "Far Off";
  return region ? roomset_name(cards, region) : "Around Home";
}

class Cartographer {
 public:
  Cartographer(Transaction& tx, const Agent& agent)
      : cards_(tx.cards()), agent_(agent), atlas_(tx, agent.id), geography_(cards_) {}

  KnownWorld draw() {
    const Chart& chart = atlas_.chart();
    const MemoryCard* memory = present_memory(cards_, chart);
    world_ = {memory ? memory->name : "The Known World", agent_.venue};
    auto reached = atlas_.world();
    if (!atlas_.find(agent_.venue))
      std::ranges::copy(reachable(cards_, chart, {agent_.venue}), std::back_inserter(reached));
    for (const auto& each : reached) {
      if (each.depth == 0 || has_seen(cards_, chart, each.venue)) chart_venue(each.venue);
    }
    for (const auto& warp : memory ? std::vector<Nameable>{} : warps_of(atlas_.tx(), agent_.id))
      add_venue(warp.id).line = action("", Warp{warp.id.text}).line;
    add_ways_there();
    std::ranges::stable_sort(world_.venues, {}, [](const KnownVenue& venue) {
      return venue.depth.value_or(std::numeric_limits<int>::max());
    });
    return std::move(world_);
  }

 private:
  KnownVenue* find_venue(const CardId& id) {
    const auto found = std::ranges::find(world_.venues, id, &KnownVenue::id);
    return found == world_.venues.end() ? nullptr : &*found;
  }

  /// With its doors, and the venues that they can be seen to lead to.
  void chart_venue(const CardId& id) {
    const Chart& chart = atlas_.chart();
    const auto doors = doors_of(cards_, chart, id);
    KnownVenue& venue = add_venue(id);
    if (!venue.visited) return;
    venue.unknown_doors = static_cast<int>(std::ranges::count(doors, CardId(), &Door::to));
    for (const auto& door : doors) {
      if (!door.to) continue;
      add_venue(door.to).name = door_label(cards_, chart, door);
      if (joined_.insert({std::min(id, door.to), std::max(id, door.to)}).second)
        world_.passages.push_back({id, door.to, !atlas_.is_open(id, door)});
    }
  }

  KnownVenue& add_venue(const CardId& id) {
    if (auto* known = find_venue(id)) return *known;
    const VenueCard& card = venue_card(cards_, id);
    const auto [region, x, y, z] = geography_.site_of(id);
    KnownVenue venue{.id = id,
                     .name = card.name,
                     .region = region,
                     .color = color_of(region),
                     .x = x,
                     .y = y,
                     .z = z};
    venue.visited = has_seen(cards_, atlas_.chart(), id);
    if (venue.visited) venue.icon = unless_empty(card.icon);
    venue.landmark = landmark_of(cards_, card);
    if (const Reached* reached = atlas_.find(id)) venue.depth = reached->depth;
    return world_.venues.emplace_back(std::move(venue));
  }

  /// Adds the region if it is new.
  std::string color_of(const CardId& region) {
    const auto known = std::ranges::find(world_.regions, region, &KnownRegion::id);
    if (known != world_.regions.end()) return known->color;
    const auto* card = cards_.find<RoomsetCard>(region);
    const bool coloured = card && !card->color.empty();
    return world_.regions
        .emplace_back(KnownRegion{region, region_name(cards_, region),
                                  coloured ? card->color : std::string(home_country_color),
                                  region ? rooms_seen(cards_, atlas_.chart(), region).unseen : 0})
        .color;
  }

  void add_ways_there() {
    if (auto* home = find_venue(home_venue(cards_).id); home && home->visited)
      home->line = action("", GoHome{}).line;
    const auto open = [&](const CardId& from, const Door& door) {
      return atlas_.is_open(from, door);
    };
    for (const auto& reached : reachable(cards_, atlas_.chart(), {agent_.venue}, open)) {
      KnownVenue* venue = find_venue(reached.venue);
      if (venue && !venue->line) venue->line = action("", Travel{venue->id.text}).line;
    }
    add_venue(agent_.venue).line.reset();
  }

  const Catalogue& cards_;
  const Agent& agent_;
  Atlas atlas_;
  Geography geography_;
  KnownWorld world_;
  std::set<std::pair<CardId, CardId>> joined_;
};

}  // namespace

KnownWorld known_world(Transaction& tx, const AgentId& agent) {
  KnownWorld world = Cartographer(tx, tx.get<Agent>(agent)).draw();
  tx.emit(MarkingMap{agent, world});
  return world;
}

}  // namespace labyrinth

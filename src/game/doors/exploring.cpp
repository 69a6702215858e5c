#include "game/doors/exploring.hpp"

#include <algorithm>

#include "engine/derive.hpp"
#include "game/agents/looking.hpp"
#include "game/doors/opening.hpp"
#include "game/doors/passage.hpp"

namespace labyrinth {
namespace {

/// To, and through, the nearest unknown door that `opens` as it will be judged on getting there.
template <class Opens>
Route through_unknown_door(const Atlas& atlas, const std::vector<Reached>& walks, Opens opens) {
  for (size_t at = 0; at < walks.size(); ++at) {
    if (walks[at].unknown_doors == 0) continue;
    if (!opens(Standpoint(atlas, walks[at].venue, atlas.trail_after(walks, at)))) continue;
    const auto doors = doors_of(atlas.tx().cards(), atlas.chart(), walks[at].venue);
    Route route = route_to(walks, at);
    route.push_back(
        static_cast<size_t>(std::ranges::find(doors, CardId(), &Door::to) - doors.begin()));
    return route;
  }
  return {};
}

/// In a Memory its own rooms come before those of one that it touches.
Route route_to_unseen(const Atlas& atlas, const std::vector<Reached>& walks) {
  const Catalogue& cards = atlas.tx().cards();
  const MemoryCard* memory = present_memory(cards, atlas.chart());
  size_t abroad = 0;
  for (size_t at = 1; at < walks.size(); ++at) {
    if (has_seen(cards, atlas.chart(), walks[at].venue)) continue;
    const MemoryCard* owner = memory ? memory_of(cards, walks[at].venue) : nullptr;
    if (!owner || owner == memory) return route_to(walks, at);
    if (abroad == 0) abroad = at;
  }
  return route_to(walks, abroad);
}

/// To a door that will at least open, if only on somewhere known.
Route route_to_short_cut(const Atlas& atlas, const CardId& from) {
  const Prospects prospects(atlas);
  return through_unknown_door(atlas, atlas.walks_from(from), [&](const Standpoint& standpoint) {
    return prospects.candidates(standpoint).empty() &&
           !prospects.joinable(standpoint.here()).empty();
  });
}

Reply explore(Transaction& tx, Agent& agent, const Explore& /*args*/) {
  const Atlas atlas(tx, agent.id);
  Route route = route_to_novelty(atlas, agent.venue);
  if (route.empty()) route = route_to_short_cut(atlas, agent.venue);
  if (!route.empty()) return follow_route(tx, agent, route);
  return Reply{}
      .say("No door that you can reach from here will open on anywhere new, for now.")
      .then(describe_venue(tx, agent));
}

Route search_for_novelty(Transaction& tx, const AgentId& agent, const CardId& from,
                         std::string_view chat_channel) {
  const Atlas atlas(tx, agent);
  const auto& walks = atlas.walks_from(from);
  const Prospects prospects(atlas, chat_channel);
  Route route = through_unknown_door(atlas, walks, [&](Standpoint standpoint) {
    return prospects.promises(std::move(standpoint));
  });
  return route.empty() ? route_to_unseen(atlas, walks) : route;
}

}  // namespace

Route route_to_novelty(const Atlas& atlas, const CardId& from) {
  return derive<search_for_novelty>(atlas.tx(), atlas.chart().id, from,
                                    atlas.tx().command().channel);
}

void add_exploring(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Walk to the nearest unknown door and open it. Opening costs a breath.",
       .effort = Effort::travel},
      explore);
}

}  // namespace labyrinth

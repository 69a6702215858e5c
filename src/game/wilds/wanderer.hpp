#pragma once

#include "game/wilds/region.hpp"

namespace labyrinth {

struct KnownSettlement {
  std::string name;
  Point region;
};
LABYRINTH_FIELDS(KnownSettlement, name, region)

/// What an account knows of the Wilds, once it has been there.
struct Wanderer {
  static constexpr std::string_view kind = "wanderer";
  static constexpr size_t most_settlements = 20;

  AgentId id;
  int era = 0;  ///< That of `left_at` and `settlements`.
  std::optional<Cell> left_at;
  std::vector<KnownSettlement> settlements;
  std::vector<CardId> landmarks;  ///< The kinds seen.
};
LABYRINTH_FIELDS(Wanderer, id, era, left_at, settlements, landmarks)

/// An agent has seen the site of a region.
struct SiteVisit {
  static constexpr std::string_view kind = "site_visit";
  static constexpr Index<SiteVisit> by_region{"site_visit.region"};

  std::string id;  ///< The region's id, a slash and the agent's.

  void list_in(Listings& listings) const { listings.add(by_region, id.substr(0, id.rfind('/'))); }
};
LABYRINTH_FIELDS(SiteVisit, id)

bool has_visited(Transaction& tx, const AgentId& agent, Point region);

/// An agent has come to the site of a region for the first time.
struct SiteFound {
  Agent& agent;
  const Region& region;
};

/// Makes the land that someone at this point would see, and brings its settlements up to date.
void prepare_window(Transaction& tx, Point point);

/// Moves an agent who is in the Wilds to a cell of them, or the nearest in its column to stand in.
void move_outdoors(Transaction& tx, Agent& agent, Cell cell);

/// If the agent is at a site that is new to them, notes it and gives what they find there.
std::optional<Reply> discover_site(Transaction& tx, Agent& agent);

/// Whether the agent is close enough to their region's site to be said to be there.
bool is_at_site(const Agent& agent, const Site& site);

}  // namespace labyrinth

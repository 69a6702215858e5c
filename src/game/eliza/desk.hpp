#pragma once

#include "game/eliza/stitching.hpp"
#include "game/places/venue_card.hpp"
#include "game/workshop/writing.hpp"

// Where Eliza's drafts are vetted and published, as a player's would be.
namespace labyrinth::eliza {

using workshop::Writing;

struct ElizaRules {
  Duration eliza_interval = std::chrono::minutes(20);  ///< Between gaps filled; 0 means never.
  int eliza_requests = 3;                              ///< From an account in a day.
  std::string eliza_model;
  Duration eliza_patience = std::chrono::seconds(30);

  Result<> validate() const;
};
LABYRINTH_FIELDS(ElizaRules, eliza_interval, eliza_requests, eliza_model, eliza_patience)

/// Whether this world's rules and decks let her write. The error's code is `eliza_off`.
Result<> check_she_writes(Transaction& tx);

/// Those that are live or wait for review.
std::vector<const Writing*> her_writings(Transaction& tx, Form form);

/// Whether she may put a scene there.
bool is_open_to_her(const VenueCard& venue);

/// Stitches a card and publishes it. A venue comes with a prop and a scene, and a prop or a scene
/// with nowhere to go gets one of her venues.
Result<const Writing*> write_card(Transaction& tx, Brief brief);

/// The same for a name and prose from elsewhere, in which `source` had a hand.
Result<const Writing*> adopt_card(Transaction& tx, Brief brief, Value card, const AgentId& source);

void retire_card(Transaction& tx, const CardId& id);

}  // namespace labyrinth::eliza

#pragma once

#include "game/props/prop_card.hpp"
#include "game/scenes/functions.hpp"
#include "game/scenes/scene_card.hpp"

// What a scene that a player wrote may do to those who play it.
namespace labyrinth {

/// Whether an author's own scripts and cards would call this card so.
bool goes_by(const Card& card, std::string_view text);

/// The author's card with this id, name or handle; null if they have none.
template <class Kind>
const Kind* card_by_author(const Catalogue& cards, const AgentId& author, std::string_view text) {
  for (const Kind* card : cards.listed<Kind>("author:" + author.text)) {
    if (goes_by(*card, text)) return card;
  }
  return nullptr;
}

/// A rewritten scene is new to everyone, so a player's is spent under its id and its script.
CardId version_of(const SceneCard& card);

/// What the agent is told before they go in; nothing if there is no need.
std::vector<std::string> warnings_of(Transaction& tx, const OpenScene& scene);

/// A player's scene lets go after a while, as nothing proves that it has an end.
void lock_scene(Transaction& tx, OpenScene& scene);

Result<const VenueCard*> venue_of_author(Transaction& tx, const OpenScene& scene,
                                         std::string_view text);

/// `give` and `take`, for a scene that `is_limited`.
Result<bool> give_authors_prop(const InkCall& call);
bool take_agreed_prop(const InkCall& call);

bool may_take_props(const OpenScene& scene, const ink::Story& story);

/// Rehearses the turn that `choice` has begun. If it would take anything, asks the agent first.
bool ask_for_handover(Transaction& tx, const Agent& agent, OpenScene& scene, size_t choice,
                      ink::Runner runner);
void decline_handover(Transaction& tx, OpenScene& scene);

void add_player_scenes(Rulebook& rulebook);

}  // namespace labyrinth

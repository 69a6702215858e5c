#pragma once

#include "game/agents/agent.hpp"
#include "game/props/prop_card.hpp"

namespace labyrinth {

using PropId = Id<struct PropTag>;

inline constexpr size_t max_props_carried = 60;
inline constexpr size_t max_props_lying = 200;

struct PropRules {
  double carry_base = 10;  ///< Kilograms.
  double carry_per_strength = 2;
  Duration prop_lifetime = std::chrono::days(7);  ///< On the ground, or with an absent agent.
  bool reveal_numbers = false;

  Result<> validate() const;
};
LABYRINTH_FIELDS(PropRules, carry_base, carry_per_strength, prop_lifetime, reveal_numbers)

/// What the holder has said about wearing a prop.
enum class Wish { none, worn, stowed };
LABYRINTH_ENUM(Wish, none, worn, stowed)

/// One thing in the world: held by an agent, or lying in a place. The pool is all that has no
/// record.
struct Prop {
  static constexpr std::string_view kind = "prop";
  static constexpr Index<Prop> by_holder{"prop.holder"};
  static constexpr Index<Prop> by_place{"prop.place"};
  static constexpr Index<Prop> by_card{"prop.card"};

  PropId id;
  CardId card;
  AgentId holder;
  PlaceId place;
  Point point;
  Time since{};  ///< When it came to be where it is.
  Wish wish = Wish::none;
  bool bound = false;    ///< As its card was, and stays while that is away.
  bool memento = false;  ///< A keepsake of the card, which does nothing and is not counted.

  void list_in(Listings& listings) const;
  void show_on(std::set<Channel>& channels) const;
};
LABYRINTH_FIELDS(Prop, id, card, holder, place, point, since, wish, bound, memento)

/// The card that the prop behaves by.
const PropCard& card_of(Transaction& tx, const Prop& prop);

/// Oldest first.
std::vector<const Prop*> carried_by(Transaction& tx, const AgentId& agent);
std::vector<const Prop*> lying_in(Transaction& tx, const PlaceId& place);

const Prop* carried_of_card(Transaction& tx, const AgentId& agent, std::string_view card);

/// Whether the pool still has one. Of a bound prop, it has only one for each agent.
bool is_available(Transaction& tx, const PropCard& card, const AgentId& agent);

/// The weight carried as a share of the most that the agent can carry.
double burden_of(Transaction& tx, const AgentId& agent);
Result<> check_room_for(Transaction& tx, const AgentId& agent, const PropCard& card);

/// Takes one from the pool into the agent's hands or, if those are full, to their feet.
Result<const Prop*> issue_prop(Transaction& tx, const Agent& agent, const PropCard& card);

void hand_over(Transaction& tx, const Prop& prop, const AgentId& holder);

/// Lays it at the agent's feet. On a full floor the oldest unlimited prop makes room, if any.
Result<> lay_down(Transaction& tx, const Prop& prop, const Agent& agent);

void return_to_pool(Transaction& tx, const Prop& prop);

}  // namespace labyrinth

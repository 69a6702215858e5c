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

/// What an agent wrote on a prop. The later system that knows its `kind` gives it meaning.
struct Inscription {
  std::string kind;
  AgentId author;
  std::string title;
  std::vector<CardId> cards;
  int64_t amount = 0;
};
LABYRINTH_FIELDS(Inscription, kind, author, title, cards, amount)

/// One thing in the world: held by an agent, set aside for one, or lying in a place. The pool is
/// all that has no record.
struct Prop {
  static constexpr std::string_view kind = "prop";
  static constexpr Index<Prop> by_holder{"prop.holder"};
  static constexpr Index<Prop> by_place{"prop.place"};
  static constexpr Index<Prop> by_card{"prop.card"};
  static constexpr Index<Prop> by_owner{"prop.owner"};
  static constexpr Index<Prop> by_author{"prop.author"};

  PropId id;
  CardId card;
  AgentId holder;
  PlaceId place;
  Point point;
  Time since{};  ///< When it came to be where it is.
  Wish wish = Wish::none;
  bool bound = false;    ///< As its card was, and stays while that is away.
  bool memento = false;  ///< A keepsake of the card, which does nothing and is not counted.

  AgentId owner;             ///< Whose it is while it is set aside.
  std::string keeper;        ///< What has it meanwhile, such as `trade`.
  std::optional<int> limit;  ///< Its card's `count` when it left the pool.
  bool pledged = false;      ///< Bought on credit, so it cannot pass to anyone else.
  bool copy = false;         ///< Made by an agent, and not counted.
  std::optional<Inscription> inscription;

  void list_in(Listings& listings) const;
  void show_on(std::set<Channel>& channels) const;
};
LABYRINTH_FIELDS(Prop, id, card, holder, place, point, since, wish, bound, memento, owner, keeper,
                 limit, pledged, copy, inscription)

/// An audit asks whether what was set aside for `owner` still has a keeper that will let it go.
struct Accounting {
  const AgentId& owner;
  std::string_view keeper;
  bool kept = false;
};

/// The card that the prop behaves by.
const PropCard& card_of(Transaction& tx, const Prop& prop);

/// Oldest first.
std::vector<const Prop*> carried_by(Transaction& tx, const AgentId& agent);
std::vector<const Prop*> lying_in(Transaction& tx, const PlaceId& place);

std::vector<const Prop*> set_aside_for(Transaction& tx, const AgentId& owner,
                                       std::string_view keeper);

const Prop* carried_of_card(Transaction& tx, const AgentId& agent, std::string_view card);

/// Whether the pool still has one. Of a bound prop, it has only one for each agent.
bool is_available(Transaction& tx, const PropCard& card, const AgentId& agent);

/// How many count against the card's `count`; 0 for a card that has none.
size_t count_in_world(Transaction& tx, const PropCard& card);

/// The weight carried as a share of the most that the agent can carry.
double burden_of(Transaction& tx, const AgentId& agent);
bool is_overloaded(Transaction& tx, const AgentId& agent);
Result<> check_room_for(Transaction& tx, const AgentId& agent, const PropCard& card);

/// Takes one from the pool into the agent's hands or, if those are full, to their feet.
Result<const Prop*> issue_prop(Transaction& tx, const Agent& agent, const PropCard& card);

void hand_over(Transaction& tx, const Prop& prop, const AgentId& holder);

/// Whether it may be sold, traded or forfeited to another.
Result<> check_transferable(Transaction& tx, const Prop& prop);

/// Puts a carried prop in escrow. It keeps its pocket, so `hand_over` can always bring it back, and
/// it falls with the rest if its owner dies.
void set_aside(Transaction& tx, const Prop& prop, std::string_view keeper);

/// Lays it at the agent's feet. On a full floor the oldest unlimited prop makes room, if any.
Result<> lay_down(Transaction& tx, const Prop& prop, const Agent& agent);

void return_to_pool(Transaction& tx, const Prop& prop);

}  // namespace labyrinth

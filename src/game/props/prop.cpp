#include "game/props/prop.hpp"

#include <utility>

#include "base/text.hpp"
#include "game/agents/nature.hpp"
#include "game/props/decay.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

double capacity_of(Transaction& tx, const AgentId& agent) {
  const auto& rules = tx.rules<PropRules>();
  return rules.carry_base + rules.carry_per_strength * tx.get<Nature>(agent).attributes.strength;
}

double weight_carried(Transaction& tx, const AgentId& agent) {
  double weight = 0;
  for (const auto* prop : carried_by(tx, agent)) weight += card_of(tx, *prop).weight;
  return weight;
}

size_t pockets_used(Transaction& tx, const AgentId& agent) {
  return tx.count(Prop::by_holder, agent, max_props_carried + 1) +
         tx.count(Prop::by_owner, agent, max_props_carried + 1);
}

bool has_free_pocket(Transaction& tx, const AgentId& agent) {
  return pockets_used(tx, agent) < max_props_carried;
}

bool make_room_on_floor(Transaction& tx, const PlaceId& place) {
  if (tx.count(Prop::by_place, place, max_props_lying) < max_props_lying) return true;
  for (const auto* prop : lying_in(tx, place)) {
    if (card_of(tx, *prop).count) continue;
    return_to_pool(tx, *prop);
    return true;
  }
  return false;
}

/// Takes a prop from wherever it is, for the caller to put somewhere.
Prop& lift(Transaction& tx, const Prop& prop) {
  if (prop.place) stop_weathering(tx, prop);
  Prop& lifted = tx.edit(prop);
  lifted.holder = {};
  lifted.owner = {};
  lifted.keeper = {};
  lifted.place = {};
  lifted.point = {};
  lifted.wish = Wish::none;
  lifted.since = tx.now();
  return lifted;
}

}  // namespace

Result<> PropRules::validate() const {
  if (carry_base <= 0) return fail("bad_rule", "carry_base must be above 0");
  if (carry_per_strength < 0) return fail("bad_rule", "carry_per_strength cannot be negative");
  if (prop_lifetime < std::chrono::minutes(2))
    return fail("bad_rule", "prop_lifetime is at least 2m");
  return {};
}

void Prop::list_in(Listings& listings) const {
  if (holder) listings.add(by_holder, holder, sortable(since));
  if (place) listings.add(by_place, place, sortable(since));
  if (owner) listings.add(by_owner, owner, sortable(since));
  if (!memento && !copy) listings.add(by_card, card);
  if (inscription) listings.add(by_author, inscription->author, inscription->kind);
}

void Prop::show_on(std::set<Channel>& channels) const {
  channels.insert(place ? channel_of(place) : channel_of(holder ? holder : owner));
}

const PropCard& card_of(Transaction& tx, const Prop& prop) {
  static const PropCard keepsake{
      {.name = "memento",
       .description = "A small, faithful drawing, left in place of something that went back to the "
                      "world while you were away."}};
  return prop.memento ? keepsake : prop_card(tx.cards(), prop.card);
}

std::vector<const Prop*> carried_by(Transaction& tx, const AgentId& agent) {
  return tx.query(Prop::by_holder, agent, {.limit = max_props_carried});
}

std::vector<const Prop*> lying_in(Transaction& tx, const PlaceId& place) {
  return tx.query(Prop::by_place, place, {.limit = max_props_lying});
}

std::vector<const Prop*> set_aside_for(Transaction& tx, const AgentId& owner,
                                       std::string_view keeper) {
  auto props = tx.query(Prop::by_owner, owner, {.limit = max_props_carried});
  std::erase_if(props, [&](const Prop* prop) { return prop->keeper != keeper; });
  return props;
}

const Prop* carried_of_card(Transaction& tx, const AgentId& agent, std::string_view card) {
  for (const auto* prop : carried_by(tx, agent)) {
    if (!prop->memento && prop->card.text == card) return prop;
  }
  return nullptr;
}

bool is_available(Transaction& tx, const PropCard& card, const AgentId& agent) {
  if (card.bound && carried_of_card(tx, agent, card.id)) return false;
  return !card.count || std::cmp_less(count_in_world(tx, card), *card.count);
}

size_t count_in_world(Transaction& tx, const PropCard& card) {
  return card.count ? tx.count(Prop::by_card, card.id, static_cast<size_t>(*card.count)) : 0;
}

double burden_of(Transaction& tx, const AgentId& agent) {
  return weight_carried(tx, agent) / capacity_of(tx, agent);
}

bool is_overloaded(Transaction& tx, const AgentId& agent) {
  return pockets_used(tx, agent) > max_props_carried || burden_of(tx, agent) > 1;
}

Result<> check_room_for(Transaction& tx, const AgentId& agent, const PropCard& card) {
  if (!has_free_pocket(tx, agent)) {
    return fail("too_many", "Your pockets hold {} things and no more. Drop something first.",
                max_props_carried);
  }
  if (weight_carried(tx, agent) + card.weight > capacity_of(tx, agent)) {
    return fail("too_heavy", "{} would be more than you can carry. Drop something first.",
                capitalize(the(card)));
  }
  return {};
}

Result<const Prop*> issue_prop(Transaction& tx, const Agent& agent, const PropCard& card) {
  if (!is_available(tx, card, agent.id)) {
    return fail("none_left", "There is no other \"{}\" to be had.", card.name);
  }
  const bool fits = check_room_for(tx, agent.id, card).has_value();
  const Prop& prop = tx.put(Prop{.id = PropId(tx.fresh_id(agent.id)),
                                 .card = card.id,
                                 .bound = card.bound,
                                 .limit = card.count});
  if (fits || (card.bound && has_free_pocket(tx, agent.id))) {
    hand_over(tx, prop, agent.id);
  } else if (card.bound || !lay_down(tx, prop, agent)) {
    return_to_pool(tx, prop);
    return fail("too_many", "There is no room for {}. Drop something first.", the(card));
  }
  return &prop;
}

void hand_over(Transaction& tx, const Prop& prop, const AgentId& holder) {
  lift(tx, prop).holder = holder;
  watch_for_absence(tx, holder);
}

Result<> check_transferable(Transaction& tx, const Prop& prop) {
  if (prop.bound) {
    return fail("bound", "{} will not be parted from you. Choose something else.",
                capitalize(the(tx, prop)));
  }
  if (prop.pledged) {
    return fail("pledged", "You bought {} with Eliza's money, and it is hers until you repay her.",
                the(tx, prop));
  }
  return {};
}

void set_aside(Transaction& tx, const Prop& prop, std::string_view keeper) {
  const AgentId owner = prop.holder;
  Prop& kept = lift(tx, prop);
  kept.owner = owner;
  kept.keeper = keeper;
}

Result<> lay_down(Transaction& tx, const Prop& prop, const Agent& agent) {
  if (!make_room_on_floor(tx, agent.place)) {
    return fail("too_many", "The floor here holds {} things and no more. Try another venue.",
                max_props_lying);
  }
  Prop& lying = lift(tx, prop);
  lying.place = agent.place;
  lying.point = agent.position.point();
  start_weathering(tx, prop);
  return {};
}

void return_to_pool(Transaction& tx, const Prop& prop) {
  if (prop.place) stop_weathering(tx, prop);
  tx.erase<Prop>(prop.id);
}

}  // namespace labyrinth

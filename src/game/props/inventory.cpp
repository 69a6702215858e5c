#include "game/props/inventory.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "engine/derive.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/surroundings.hpp"
#include "game/places/venue_card.hpp"
#include "game/props/handling.hpp"
#include "game/props/outfit.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

struct PropLook {
  std::optional<std::string> icon;
  std::string glyph;
  std::string color;
};
LABYRINTH_FIELDS(PropLook, icon, glyph, color)

struct CarriedProp : PropSummary, PropLook {
  std::string description;
  bool worn = false;
  std::vector<Action> actions;
};
BOOST_DESCRIBE_STRUCT(CarriedProp, (PropSummary, PropLook), (description, worn, actions))

struct InventoryData {
  double burden = 0;
  std::vector<CarriedProp> props;

  size_t weight() const { return 3 * props.size() * sizeof(CarriedProp); }
};
LABYRINTH_FIELDS(InventoryData, burden, props)

struct GroundData {
  std::vector<PropSummary> props;
};
LABYRINTH_FIELDS(GroundData, props)

struct LyingProp : Point, PropLook {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(LyingProp, (Point, PropLook), (name))

PropLook look_of(const PropCard& card) {
  return {unless_empty(card.icon), card.glyph.empty() ? "!" : card.glyph,
          card.color.empty() ? "#e8d5a3" : card.color};
}

std::vector<Action> actions_for(Transaction& tx, const Prop& prop, bool worn) {
  const PropCard& card = card_of(tx, prop);
  const std::string& id = prop.id.text;
  std::vector<Action> actions = tx.emit(Handling{prop}).actions;
  if (card.on_use || card.consumed) actions.push_back(action("Use", Use{id}));
  if (worn) actions.push_back(action("Put away", Remove{id}));
  if (!worn && !card.slot.empty())
    actions.push_back(action(card.slot == "hand" ? "Wield" : "Wear", Wear{id}));
  if (!prop.bound) actions.push_back(action("Drop", Drop{id}));
  return actions;
}

InventoryData inventory_of(Transaction& tx, const AgentId& agent) {
  InventoryData inventory{std::min(1.0, burden_of(tx, agent))};
  const auto outfit = worn_by(tx, agent);
  for (const auto* prop : carried_by(tx, agent)) {
    const PropCard& card = card_of(tx, *prop);
    const bool worn = contains(outfit, prop);
    inventory.props.push_back({summarize(tx, *prop), look_of(card), describe_prop(tx, *prop, agent),
                               worn, actions_for(tx, *prop, worn)});
  }
  return inventory;
}

Reply show_props(Transaction& tx, const Agent& agent, const ShowProps& /*args*/) {
  constexpr size_t most_offered = 4;
  const InventoryData& inventory = derive<inventory_of>(tx, agent.id);
  Reply reply{.title = "Your props"};
  const std::string carried = list_props(tx, carried_by(tx, agent.id));
  reply.say("You carry {}.{}", carried.empty() ? "nothing at all" : carried,
            inventory.burden > 0.9   ? " You can manage hardly any more."
            : inventory.burden > 0.5 ? " You are well laden."
                                     : "");
  for (const auto& prop : inventory.props) {
    reply.fields.push_back(
        {capitalize(prop.name) + (prop.worn ? " (in use)" : ""), prop.description});
  }
  for (auto prop = inventory.props.rbegin();
       prop != inventory.props.rend() && reply.actions.size() < most_offered; ++prop) {
    reply.offer(capitalize(prop->name), Look{prop->id.text});
  }
  return reply.with(inventory);
}

void look_at_prop(Transaction& tx, LookingAt& looking) {
  auto props = carried_by(tx, looking.agent.id);
  std::ranges::copy(lying_in(tx, looking.agent.place), std::back_inserter(props));
  const auto found = pick_prop(tx, props, looking.thing, "You see no");
  if (!found) {
    for (const auto* prop : props) looking.names.push_back(name_of(tx, *prop));
    return;
  }
  const Prop& prop = **found;
  Reply reply{.title = capitalize(name_of(tx, prop)),
              .text = {describe_prop(tx, prop, looking.agent.id)}};
  if (const auto author = author_name(tx, card_of(tx, prop)); !author.empty())
    reply.say("Penned by {}.", author);
  reply.actions = prop.holder ? actions_for(tx, prop, contains(worn_by(tx, prop.holder), &prop))
                              : std::vector{action("Take it", Take{prop.id.text})};
  looking.answer = reply.with(PropData{summarize(tx, prop)});
}

void describe_ground(Transaction& tx, Describing& describing) {
  const auto lying = lying_in(tx, describing.agent.place);
  GroundData data;
  for (const auto* prop : lying) data.props.push_back(summarize(tx, *prop));
  if (!lying.empty()) describing.reply.say("On the ground: {}.", list_props(tx, lying));
  describing.reply.with(data);
}

void suggest_taking(Transaction& tx, Suggesting& suggesting) {
  if (const auto* prop = first_takeable(tx, suggesting.agent)) {
    suggesting.suggest(Urgency::next, "Take " + the(tx, *prop), Take{prop->id.text});
  }
}

void suggest_the_bag(Transaction& tx, Suggesting& suggesting) {
  if (suggesting.agent.venue == home_venue(tx.cards()).id)
    suggesting.suggest(Urgency::last, "What you carry", ShowProps{});
}

SharedJson write_inventory(Transaction& tx, const AgentId& agent) {
  return share_json(derive<inventory_of>(tx, agent));
}

void view_props(Transaction& tx, Surveying& survey) {
  std::map<PropId, LyingProp> shown;
  for (const auto* prop : lying_in(tx, survey.place.id)) {
    if (survey.lit.get(prop->point))
      shown[prop->id] = {prop->point, look_of(card_of(tx, *prop)), name_of(tx, *prop)};
  }
  survey.view.parts.set("props", shown);
  if (survey.view.scope == ViewScope::whole) {
    survey.view.parts.share("inventory", derive<write_inventory>(tx, survey.agent.id));
  }
}

}  // namespace

PropSummary summarize(Transaction& tx, const Prop& prop) {
  return {prop.id, prop.memento ? Nullable<CardId>() : Nullable<CardId>(prop.card),
          name_of(tx, prop)};
}

Reply present_find(Transaction& tx, const Agent& agent, const Prop& prop, std::string lead) {
  const PropCard& card = card_of(tx, prop);
  if (contains(worn_by(tx, agent.id), &prop))
    lead += card.slot == "hand" ? " You keep it to hand." : " You put it on.";
  Reply reply{.text = {std::move(lead), describe_prop(tx, prop, agent.id)}};
  if (card.on_use && prop.holder) reply.offer("Use " + the(card), Use{prop.id.text});
  if (prop.holder) reply.then({.actions = tx.emit(Handling{prop}).actions});
  return reply.with(PropData{summarize(tx, prop)});
}

void add_inventory(Rulebook& rulebook) {
  rulebook.add_verb({.help = "What you carry.", .aliases = {"inventory", "i"}}, show_props);
  rulebook.listen(look_at_prop);
  rulebook.listen(describe_ground);
  rulebook.listen(suggest_taking);
  rulebook.listen(suggest_the_bag);
  rulebook.listen(view_props);
}

}  // namespace labyrinth

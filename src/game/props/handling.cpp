#include "game/props/handling.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/speech.hpp"
#include "game/props/inventory.hpp"
#include "game/props/outfit.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

struct Grant {
  static constexpr std::string_view verb = "grant";
  std::string agent;
  std::string card;
};
LABYRINTH_FIELDS(Grant, agent, card)

Result<const Prop*> find_lying(Transaction& tx, const Agent& agent,
                               const std::optional<std::string>& text) {
  auto lying = lying_in(tx, agent.place);
  std::ranges::stable_sort(
      lying, {}, [&](const Prop* prop) { return distance(prop->point, agent.position.point()); });
  if (text) return pick_prop(tx, lying, *text, "On the ground here you see no");
  if (lying.empty())
    return fail("unknown_prop", "Nothing is lying here. Browse, and something may turn up.");
  return lying.front();
}

Reply take(Transaction& tx, Agent& agent, const Take& args) {
  const auto prop = find_lying(tx, agent, args.prop);
  if (!prop) return refuse(prop.error());
  const PropCard& card = card_of(tx, **prop);
  if (const auto room = check_room_for(tx, agent.id, card); !room) {
    return refuse(room.error()).offer("Your props", ShowProps{});
  }
  pick_up(tx, agent, **prop);
  return present_find(tx, agent, **prop, "You pick up " + the(tx, **prop) + ".");
}

Reply drop(Transaction& tx, const Agent& agent, const Drop& args) {
  const auto prop = find_carried(tx, agent, args.prop);
  if (!prop) return refuse(prop.error());
  const PropCard& card = card_of(tx, **prop);
  if ((*prop)->bound)
    return refuse("bound", "{} will not be parted from you.", capitalize(the(card)));
  if ((*prop)->pledged) {
    return_to_pool(tx, **prop);
    return Reply{}.say(
        "You set down {}. A brass lily comes up, says \"Mine, I think,\" and takes it below.",
        the(card));
  }
  if (const auto laid = lay_down(tx, **prop, agent); !laid) return refuse(laid.error());

  mention(tx, agent, fmt::format("sets down {}.", a(tx, **prop)));
  return Reply{}
      .say("You set down {}.", the(tx, **prop))
      .offer("Take it back", Take{(*prop)->id.text});
}

Reply use(Transaction& tx, Agent& agent, const Use& args) {
  const auto prop = find_carried(tx, agent, args.prop);
  if (!prop) return refuse(prop.error());
  const PropCard& card = card_of(tx, **prop);
  if (!card.on_use && !card.consumed) {
    if (!card.slot.empty()) return wear(tx, agent, {(*prop)->id.text});
    if (auto actions = tx.emit(Handling{**prop}).actions; !actions.empty())
      return {.text = {describe_prop(tx, **prop, agent.id)}, .actions = std::move(actions)};
    return Reply{}.say("You turn {} over in your hands. When its moment comes, it will be offered.",
                       the(card));
  }
  // Its script is a scene of its own, which cannot start inside another.
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));

  if (card.consumed) return_to_pool(tx, **prop);
  if (!card.on_use) return Reply{}.say("You use up {}.", the(card));
  tx.emit(Used{agent, card});
  return {};
}

Reply grant(Transaction& tx, const Grant& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  const auto card = tx.cards().named<PropCard>(args.card);
  if (!card) return refuse(card.error());
  const auto& agent = tx.get<Agent>((*account)->id);
  if (!agent.alive)
    return refuse("dead", "{} is dead, and the dead carry nothing.", (*account)->name);

  const auto prop = give_prop(tx, agent, **card);
  if (!prop) return refuse(prop.error());
  return Reply{}
      .say("You grant {} to {}.", a(**card), (*account)->name)
      .with(PropData{summarize(tx, **prop)});
}

}  // namespace

Result<const Prop*> find_carried(Transaction& tx, const Agent& agent, std::string_view text) {
  return pick_prop(tx, carried_by(tx, agent.id), text, "You are carrying no");
}

const Prop* first_takeable(Transaction& tx, const Agent& agent) {
  // Each check reads all that is carried, and a floor may hold hundreds of things.
  std::optional<double> too_heavy;
  for (const auto* prop : lying_in(tx, agent.place)) {
    const PropCard& card = card_of(tx, *prop);
    if (too_heavy && card.weight >= *too_heavy) continue;
    const auto room = check_room_for(tx, agent.id, card);
    if (room) return prop;
    if (room.error().code == "too_many") break;
    too_heavy = card.weight;
  }
  return nullptr;
}

void pick_up(Transaction& tx, Agent& agent, const Prop& prop) {
  approach(tx, agent, prop.point);
  hand_over(tx, prop, agent.id);
  mention(tx, agent, fmt::format("picks up {}.", a(tx, prop)));
}

Result<const Prop*> give_prop(Transaction& tx, const Agent& agent, const PropCard& card) {
  auto prop = issue_prop(tx, agent, card);
  if (!prop) return prop;
  tx.tell(agent.id,
          (*prop)->holder
              ? Reply{}.say("You now have {}.", a(card))
              : Reply{}.say("You cannot carry {} as well, and set it at your feet.", the(card)));
  return prop;
}

void add_handling(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Pick up a prop that lies here, or the nearest.",
                     .effort = Effort::body,
                     .aliases = {"get"},
                     .completes = {"ground"}},
                    take);
  rulebook.add_verb({.help = "Set a prop down, for anyone to find.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    drop);
  rulebook.add_verb(
      {.help = "Use a prop that you carry.", .effort = Effort::body, .completes = {"carried"}},
      use);
  rulebook.add_verb({.help = "Give an agent a prop, if the world has one left.",
                     .permission = Permission::moderator,
                     .completes = {"agent"}},
                    grant);
}

}  // namespace labyrinth

#include "game/economy/crafting.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/speech.hpp"
#include "game/economy/purse.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

constexpr std::string_view copy_inscription = "copy";

struct CraftProp {
  static constexpr std::string_view verb = "craft";
  std::optional<std::string> blueprint;
};
LABYRINTH_FIELDS(CraftProp, blueprint)

struct CopyBlueprint {
  static constexpr std::string_view verb = "copy";
  std::string blueprint;
};
LABYRINTH_FIELDS(CopyBlueprint, blueprint)

/// Null unless the prop is a blueprint, or a copy of one.
const BlueprintCard* design_on(Transaction& tx, const Prop& prop) {
  const auto& designs = tx.cards().listed<BlueprintCard>("original:" + prop.card.text);
  return prop.memento || designs.empty() ? nullptr : designs.front();
}

/// Originals first, so that no copy is worn out needlessly.
std::vector<const Prop*> blueprints_among(Transaction& tx, std::vector<const Prop*> props) {
  std::erase_if(props, [&](const Prop* prop) { return !design_on(tx, *prop); });
  std::ranges::stable_partition(props, [](const Prop* prop) { return !prop->copy; });
  return props;
}

Result<const Prop*> find_blueprint(Transaction& tx, const Agent& agent, std::string_view text) {
  const auto sheets = blueprints_among(tx, carried_by(tx, agent.id));
  for (const auto* sheet : sheets) {
    if (slug(prop_card(tx.cards(), design_on(tx, *sheet)->makes).name) == slug(text)) return sheet;
  }
  return pick_prop(tx, sheets, text, "You carry no blueprint for");
}

std::string material_in_words(const PropCard& card, int count) {
  return count == 1 ? a(card) : fmt::format("{} (×{})", card.name, count);
}

struct Gathered {
  std::vector<const Prop*> materials;
  std::map<CardId, int> lacking;
};

Gathered gather(std::span<const Prop* const> carried, const BlueprintCard& design) {
  Gathered gathered{.lacking = design.materials};
  for (const auto* prop : carried) {
    const auto wanted = gathered.lacking.find(prop->card);
    if (wanted == gathered.lacking.end() || prop->memento || prop->inscription) continue;
    gathered.materials.push_back(prop);
    if (--wanted->second == 0) gathered.lacking.erase(wanted);
  }
  return gathered;
}

/// With where each is found, if `browse` finds it in one venue.
std::string shopping_list(Transaction& tx, const std::map<CardId, int>& materials,
                          bool with_places) {
  std::vector<std::string> parts;
  for (const auto& [id, count] : materials) {
    const PropCard& card = prop_card(tx.cards(), id);
    parts.push_back(material_in_words(card, count));
    if (with_places && card.browsable && card.venue)
      parts.back() += " from " + venue_card(tx.cards(), card.venue).name;
  }
  return join_prose(parts);
}

Action craft_action(Transaction& tx, const Prop& sheet) {
  return action("Craft " + a(prop_card(tx.cards(), design_on(tx, sheet)->makes)),
                CraftProp{sheet.id.text});
}

Reply list_blueprints(Transaction& tx, const Agent& agent) {
  const auto carried = carried_by(tx, agent.id);
  Reply reply{.title = "Your blueprints"};
  for (const auto* sheet : blueprints_among(tx, carried)) {
    const auto lacking = gather(carried, *design_on(tx, *sheet)).lacking;
    reply.say("{}: {}.", capitalize(name_of(tx, *sheet)),
              lacking.empty() ? "you have all that it takes"
                              : "you still need " + shopping_list(tx, lacking, true));
    if (lacking.empty()) reply.offer(craft_action(tx, *sheet));
  }
  if (reply.text.empty())
    reply.say(
        "You have none. Shops sell the common ones, and the rest lie where their inventors left "
        "them.");
  return reply;
}

Reply craft_prop(Transaction& tx, const Agent& agent, const CraftProp& args) {
  if (!args.blueprint) return list_blueprints(tx, agent);
  const auto sheet = find_blueprint(tx, agent, *args.blueprint);
  if (!sheet) return refuse(sheet.error()).offer("Your blueprints", CraftProp{});
  const BlueprintCard& design = *design_on(tx, **sheet);
  const auto* product = tx.cards().find<PropCard>(design.makes);
  const auto gathered = gather(carried_by(tx, agent.id), design);
  if (!gathered.lacking.empty())
    return refuse("no_materials", "You still need {}.", shopping_list(tx, gathered.lacking, true));
  if (const auto breath = spend_breath(tx, agent.id); !breath) return refuse(breath.error());

  const bool pledged = (*sheet)->pledged || std::ranges::any_of(gathered.materials, &Prop::pledged);
  for (const auto* material : gathered.materials) return_to_pool(tx, *material);
  if (const auto room = check_room_for(tx, agent.id, *product); !room) return refuse(room.error());
  const auto made = issue_prop(tx, agent, *product);
  if (!made) return refuse(made.error());
  tx.edit(**made).pledged = pledged;
  mention(tx, agent, fmt::format("makes {}.", a(*product)));

  Reply reply = present_find(
      tx, agent, **made,
      std::string(trim(fmt::format("{} You have made {}.", design.making, a(*product)))));
  if ((*sheet)->copy && --tx.edit(**sheet).inscription->amount == 0) {
    return_to_pool(tx, **sheet);
    reply.say("The copy comes apart along its folds.");
  }
  return reply;
}

Reply copy_blueprint(Transaction& tx, const Agent& agent, const CopyBlueprint& args) {
  const auto sheet = find_blueprint(tx, agent, args.blueprint);
  if (!sheet) return refuse(sheet.error()).offer("Your blueprints", CraftProp{});
  if ((*sheet)->copy)
    return refuse("not_original", "A copy of a copy is only a smudge. Find the original.");
  if (const auto free = check_transferable(tx, **sheet); !free) return refuse(free.error());
  const BlueprintCard& design = *design_on(tx, **sheet);
  if (const auto room = check_room_for(tx, agent.id, card_of(tx, **sheet)); !room)
    return refuse(room.error());
  if (const auto paid = pay_to_till(tx, agent.id, design.copy_cost); !paid)
    return refuse(paid.error());

  const Prop& copy = tx.put(Prop{
      .id = PropId(tx.fresh_id(agent.id)),
      .card = design.original,
      .copy = true,
      .inscription = Inscription{
          .kind = std::string(copy_inscription), .author = agent.id, .amount = design.copy_uses}});
  hand_over(tx, copy, agent.id);
  return Reply{}
      .say(
          "For {}, a brass lily presses the page and breathes on it. You now have {}, to sell at "
          "your stall or to trade.",
          coins_in_words(design.copy_cost), a(tx, copy))
      .with(PropData{summarize(tx, copy)});
}

void name_copy(Transaction& /*tx*/, NamingProp& naming) {
  if (!naming.prop.copy) return;
  const auto uses = naming.prop.inscription->amount;
  naming.name = fmt::format("copy of the {} ({})", naming.name, counted(uses, "use"));
}

void describe_blueprint(Transaction& tx, DescribingProp& describing) {
  if (const auto* design = design_on(tx, describing.prop)) {
    describing.text += fmt::format(" It makes {} from {}.", a(prop_card(tx.cards(), design->makes)),
                                   shopping_list(tx, design->materials, false));
  }
}

void handle_blueprint(Transaction& tx, Handling& handling) {
  const auto* design = design_on(tx, handling.prop);
  if (!design) return;
  handling.actions.push_back(craft_action(tx, handling.prop));
  if (!handling.prop.copy)
    handling.actions.push_back(action("Copy it for " + coins_in_words(design->copy_cost),
                                      CopyBlueprint{handling.prop.id.text}));
}

// Only for what the agent lacks, so that nobody is nagged to make a second.
void suggest_crafting(Transaction& tx, Suggesting& suggesting) {
  const auto carried = carried_by(tx, suggesting.agent.id);
  for (const auto* sheet : blueprints_among(tx, carried)) {
    const BlueprintCard& design = *design_on(tx, *sheet);
    if (!gather(carried, design).lacking.empty() ||
        carried_of_card(tx, sheet->holder, design.makes))
      continue;
    suggesting.actions.emplace(Urgency::next, craft_action(tx, *sheet));
    return;
  }
}

void audit_copy(Transaction& /*tx*/, const Prop& prop, Findings& findings) {
  if (prop.copy && (!prop.inscription || prop.inscription->amount < 1))
    findings.emplace_back("is a copy with no uses");
}

}  // namespace

void BlueprintCard::prepare(CardContext& context) {
  constexpr size_t most_materials = 8;
  if (!original) original = id;
  if (!makes) context.error("makes", "a blueprint needs the id of the prop that it makes");
  if (materials.empty() || materials.size() > most_materials)
    context.error("materials",
                  fmt::format("a blueprint takes from 1 to {} kinds of material", most_materials));
  if (materials.contains(original)) context.error("materials", "a blueprint cannot use itself up");
  for (const auto& [material, count] : materials) context.within("materials", count, 1, 20);
  context.within("copy_cost", copy_cost, 0, max_amount);
  context.within("copy_uses", copy_uses, 1, 100);
}

void BlueprintCard::check(const Catalogue& cards, CardContext& context) const {
  context.require<PropCard>(cards, "original", original);
  context.require<PropCard>(cards, "makes", makes);
  for (const auto& [material, count] : materials)
    context.require<PropCard>(cards, "materials", material, Severity::warning);
}

void add_crafting(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<BlueprintCard>();
  rulebook.add_verb({.help = "Make what a blueprint shows, for a breath, or list your blueprints.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    craft_prop);
  rulebook.add_verb({.help = "Pay for a copy of an original blueprint, good for a few uses.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    copy_blueprint);
  rulebook.listen(name_copy);
  rulebook.listen(describe_blueprint);
  rulebook.listen(handle_blueprint);
  rulebook.listen(suggest_crafting);
  rulebook.add_audit(audit_copy);
}

}  // namespace labyrinth

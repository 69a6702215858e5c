#include "game/tower/pack_verbs.hpp"

#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/tactics.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/outfit.hpp"
#include "game/tower/frame.hpp"
#include "game/tower/pack.hpp"

namespace labyrinth::climbing {
namespace {

struct CarriedPart : PartLook {
  std::string id;
  Nullable<CardId> card;  ///< Null for a potion that is not known.
  std::string name;
  std::string description;
  bool worn = false;
  Slot slot = Slot::utility;
  std::optional<int> level;
  std::optional<double> integrity;
  std::vector<Action> actions;
};
LABYRINTH_FIELDS_AFTER(CarriedPart, PartLook, id, card, name, description, worn, slot, level,
                       integrity, actions)

struct KitData {
  double burden = 0;
  std::vector<CarriedPart> props;
};
LABYRINTH_FIELDS(KitData, burden, props)

std::vector<Action> actions_for_part(const Ascent& ascent, const Part& part) {
  const PartCard& card = part_card(ascent.tx.cards(), part.card);
  const std::string id = std::to_string(part.id);
  std::vector<Action> actions;
  if (card.is_consumable() || (part.fitted && card.special))
    actions.push_back(action("Use", Use{id}));
  if (!card.is_consumable())
    actions.push_back(part.fitted ? action("Stow", Remove{id}) : fitting_action(ascent, part));
  actions.push_back(action("Drop", Drop{id}));
  return actions;
}

KitData kit_data(const Ascent& ascent) {
  KitData data{std::min(1.0, 1.0 * mass_of(ascent) / std::max(1, ascent.prowess.stats.support))};
  for (const Part& part : ascent.kit().parts) {
    const PartCard& card = part_card(ascent.tx.cards(), part.card);
    auto& shown = data.props.emplace_back(CarriedPart{look_of_part(ascent, part.card),
                                                      std::to_string(part.id),
                                                      {},
                                                      name_of_part(ascent, part.card),
                                                      describe_part(ascent, part),
                                                      part.fitted,
                                                      card.slot});
    if (is_known(ascent, part.card)) shown.card = part.card;
    if (!card.is_consumable()) {
      shown.level = card.level;
      shown.integrity = 1 - 1.0 * part.damage / card.integrity;
    }
    shown.actions = actions_for_part(ascent, part);
  }
  std::ranges::stable_sort(
      data.props, {}, [](const CarriedPart& each) { return std::pair(!each.worn, each.slot); });
  return data;
}

Reply show_kit(Ascent& ascent, const ShowProps& /*args*/) {
  constexpr size_t most_offered = 10;
  const KitData data = kit_data(ascent);
  Reply reply{.title = "Your kit"};
  if (data.props.empty())
    reply.say("You have nothing but your two hands, your daemon and your watch.");
  for (const auto& part : data.props) {
    reply.fields.push_back(
        {capitalize(part.name) + (part.worn ? " (fitted)" : ""), part.description});
    if (part.worn || reply.actions.size() >= most_offered) continue;
    Action first = part.actions.front();
    if (!part.level) first.label = "Use " + part.name;
    if (std::ranges::find(reply.actions, first.label, &Action::label) == reply.actions.end())
      reply.offer(std::move(first));
  }
  for (const auto& id : ascent.kit().boons) {
    if (const auto* boon = ascent.tx.cards().find<BoonCard>(id))
      reply.fields.push_back({boon->name, boon->description});
  }
  return reply.with(data);
}

Reply take_find(Ascent& ascent, const Take& /*args*/) {
  if (gather_finds(ascent, true)) return {};
  return refuse(
      "nothing_there",
      "There is nothing at your feet that you have room for. Walk on to a find to take it.");
}

Reply drop_part(Ascent& ascent, const Drop& args) {
  const auto found = find_part(ascent, args.prop);
  if (!found) return refuse(found.error());
  const Part part = **found;
  std::erase_if(ascent.edit_kit().parts, [&](const Part& each) { return each.id == part.id; });
  lay_find(ascent, {ascent.hero().point(), part.card, part.damage, true});
  return Reply{}.say("You set down the {}.", name_of_part(ascent, part.card));
}

Reply wear_part(Ascent& ascent, const Wear& args) {
  const auto part = find_part(ascent, args.prop);
  if (!part) return refuse(part.error());
  const PartCard& card = part_card(ascent.tx.cards(), (*part)->card);
  if (card.is_consumable())
    return refuse("not_wearable", "That is for using, not for fitting.")
        .offer("Use it", Use{args.prop});
  if ((*part)->fitted) return refuse("already_worn", "The {} is fitted already.", card.name);
  fit_part(ascent, (*part)->id);
  return {};
}

Reply remove_part(Ascent& ascent, const Remove& args) {
  const auto found = find_part(ascent, args.prop);
  if (!found) return refuse(found.error());
  const Part part = **found;
  if (!part.fitted)
    return refuse("not_worn", "The {} is not fitted.", name_of_part(ascent, part.card));
  const auto spares = std::ranges::count_if(ascent.kit().parts, [&](const Part& each) {
    return !each.fitted && !part_card(ascent.tx.cards(), each.card).is_consumable();
  });
  if (spares >= most_spares)
    return refuse("pack_full", "Your pack holds only {} spares. Drop one, or drop this.",
                  most_spares);
  std::ranges::find(ascent.edit_kit().parts, part.id, &Part::id)->fitted = false;
  return Reply{}.say("You stow the {}.", name_of_part(ascent, part.card));
}

Reply use_part(Ascent& ascent, const Use& args) {
  const auto found = find_part(ascent, args.prop);
  if (!found) return refuse(found.error());
  const Part part = **found;
  const PartCard& card = part_card(ascent.tx.cards(), part.card);
  if (!card.is_consumable()) {
    if (!part.fitted) return wear_part(ascent, {args.prop});
    if (!card.special) return refuse("not_usable", "The {} works by itself.", card.name);
    return obey(ascent, Special{fmt::format("part-{}", part.id)});
  }
  const bool known = is_known(ascent, part.card);
  if (known && !card.harmful) return obey(ascent, Special{part.card.text});
  if (known && !ascent.is_confirmed("use " + part.card.text))
    return Reply{}.say("The {} will do you harm. Use it again if you mean it.", card.name);
  // One that is meant for a foe, tried with none in reach, is wasted but known.
  Power power = *card.special;
  const Move move{part.card.text, MoveRole::prop, &power, part.card};
  Deed deed{.kind = Deed::Kind::special, .move = &move};
  deed.target = natural_target(ascent, ascent.hero(), move, target_of(ascent, ascent.hero()));
  if (!deed.target || !check_deed(ascent, ascent.hero(), deed)) {
    power = {.name = power.name, .aim = Aim::self};
    deed.target = &ascent.hero();
  }
  const auto done = take_turn(ascent, deed);
  return done ? Reply{} : refuse(done.error());
}

}  // namespace

SharedJson kit_view(const Ascent& ascent) {
  return share_json(kit_data(ascent));
}

Reply show_part(const Ascent& ascent, const Part& part) {
  return {.title = capitalize(name_of_part(ascent, part.card)),
          .text = {describe_part(ascent, part)},
          .actions = actions_for_part(ascent, part)};
}

void add_pack_verbs(Rulebook& rulebook) {
  rulebook.take_over(is_climbing, in_climb<ShowProps, show_kit, false>);
  rulebook.take_over(is_climbing, in_climb<Take, take_find>);
  rulebook.take_over(is_climbing, in_climb<Drop, drop_part>);
  rulebook.take_over(is_climbing, in_climb<Wear, wear_part>);
  rulebook.take_over(is_climbing, in_climb<Remove, remove_part>);
  rulebook.take_over(is_climbing, in_climb<Use, use_part>);
}

}  // namespace labyrinth::climbing

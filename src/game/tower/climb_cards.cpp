#include "game/tower/climb_cards.hpp"

#include <algorithm>

#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"

namespace labyrinth::climbing {
namespace {

/// Whether all that it is good for is something that the tower does without.
bool is_pointless_in(const AbilityCard& card, const TowerCard& tower) {
  const Stats& bonus = card.bonus;
  const EffectKind chief =
      card.special && !card.special->effects.empty() && card.special->damage == 0
          ? card.special->effects.front().kind
          : EffectKind::heal;
  const bool needs_parts = bonus.energy || bonus.storage || bonus.cooling || bonus.support ||
                           (chief >= EffectKind::charge && chief <= EffectKind::corrode) ||
                           std::ranges::count(card.quirks, Quirk::scavenger);
  return (needs_parts && !tower.parts) || (bonus.hacking && !tower.hacking) ||
         (chief == EffectKind::identify && !tower.potions);
}

void check_salvage(const CreatureCard& card, const Catalogue& cards, CardContext& context) {
  for (const auto& part : card.salvage) context.require<PartCard>(cards, "salvage", part);
}

}  // namespace

bool PartCard::suits(const TowerCard& tower) const {
  if (!is_consumable()) return tower.parts;
  return (slot == Slot::gadget || tower.potions) && !is_pointless_in(*this, tower);
}

void PartCard::prepare(CardContext& context) {
  if (is_consumable() && !special) special = Power{.aim = Aim::self};
  prepare_ability(context);
  context.within("level", level, 1, CreatureCard::highest_level);
  context.within("discovery", discovery, 0, 100);
  context.within("integrity", integrity, 1, 1000);
  context.within("coverage", coverage, 0, 500);
  context.within("mass", mass, 0, 50);
  context.within("upkeep", upkeep, 0, 50);
  context.within("warmth", warmth, 0, 50);
}

const PartCard& part_card(const Catalogue& cards, const CardId& id) {
  static const PartCard placeholder{{{.name = "faded part", .description = "Its deck is away."}}};
  const auto* card = cards.find<PartCard>(id);
  return card ? *card : placeholder;
}

bool BoonCard::suits(const TowerCard& tower) const {
  return !is_pointless_in(*this, tower);
}

void BoonCard::prepare(CardContext& context) {
  prepare_ability(context);
  context.within("level", level, 2, 100);
}

void QuestionCard::prepare(CardContext& context) {
  context.within("depth", depth, 1, 30);
  if (description.empty())
    context.error("description", "say what the seal asks, and where to start");
}

void EndingCard::prepare(CardContext& context) {
  context.within("score", score, 0, 10'000);
}

void EndingCard::check(const Catalogue& cards, CardContext& context) const {
  for (const auto& tower : towers) context.require<TowerCard>(cards, "towers", tower);
}

Result<> ClimbRules::validate() const {
  if (alert_turns < 1 || first_squad < 1 || squad_interval < 1)
    return fail("bad_rule", "alert_turns, first_squad and squad_interval are at least 1");
  return {};
}

void add_climb_cards(Vocabulary& vocabulary) {
  vocabulary.add_kind<PartCard>();
  vocabulary.add_kind<BoonCard>();
  vocabulary.add_kind<EndingCard>();
  vocabulary.add_kind<QuestionCard>();
  vocabulary.add_check<CreatureCard>(check_salvage);
  vocabulary.add_rules<ClimbRules>();
}

}  // namespace labyrinth::climbing

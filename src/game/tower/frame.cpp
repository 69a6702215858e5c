#include "game/tower/frame.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/blows.hpp"
#include "game/combat/muster.hpp"
#include "game/combat/report.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/warden.hpp"

namespace labyrinth::climbing {
namespace {

constexpr int core_coverage = 100;
constexpr Stats bare_frame{.energy = 2, .storage = 40, .cooling = 3, .support = 8};

template <class Measure>
int sum_fitted(const Ascent& ascent, Measure measure) {
  int sum = 0;
  for (const Part& part : ascent.kit().parts) {
    if (part.fitted) sum += std::invoke(measure, part_card(ascent.tx.cards(), part.card));
  }
  return sum;
}

/// Gives what was left over, if the part broke.
int damage_part(Ascent& ascent, size_t index, int damage) {
  auto& parts = ascent.tx.edit(ascent.kit()).parts;
  const PartCard& card = part_card(ascent.tx.cards(), parts[index].card);
  parts[index].damage += damage;
  const int excess = parts[index].damage - card.integrity;
  if (excess < 0) return 0;
  ascent.say(fmt::format("Your {} breaks.", card.name));
  parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(index));
  ascent.refit();
  return excess;
}

void corrode(Ascent& ascent, int damage) {
  ascent.say("Your parts hiss and pit.", true);
  for (size_t index = ascent.kit().parts.size(); index-- > 0;) {
    if (ascent.kit().parts[index].fitted) damage_part(ascent, index, damage);
  }
}

void steal(Ascent& ascent, Fighter& thief) {
  if (!thief.creature || thief.loot || ascent.kit().parts.empty()) return;
  auto& parts = ascent.edit_kit().parts;
  const auto stolen = parts.begin() + ascent.dice().below(static_cast<int>(parts.size()));
  thief.loot = stolen->card;
  ascent.say(fmt::format("{} your {}!", ascent.does(thief, "make off with"),
                         name_of_part(ascent, stolen->card)));
  parts.erase(stolen);
  thief.afflictions.push_back({EffectKind::frighten, ascent.now + 12 * int64_t{one_turn}});
}

void identify_potions(Ascent& ascent) {
  for (const Part& part : ascent.kit().parts) {
    if (is_known(ascent, part.card)) continue;
    const std::string look = name_of_part(ascent, part.card);
    ascent.edit_kit().known.push_back(part.card);
    ascent.say(fmt::format("The {} is {}.", look, a_part(ascent, part.card)));
  }
}

void consume(Ascent& ascent, const CardId& id) {
  const PartCard& card = part_card(ascent.tx.cards(), id);
  const std::string look = name_of_part(ascent, id);
  const bool known = is_known(ascent, id);
  Kit& kit = ascent.edit_kit();
  kit.parts.erase(std::ranges::find(kit.parts, id, &Part::card));
  kit.tonics.push_back(id);
  if (to_value(card.bonus) == to_value(Stats{}) && card.quirks.empty()) kit.tonics.pop_back();
  ascent.say(fmt::format("You {} the {}.",
                         card.slot == Slot::potion && !card.special->is_hostile() ? "drink" : "use",
                         look));
  if (known) return;
  kit.known.push_back(id);
  ascent.say(fmt::format("It is {}. {}", a_part(ascent, id), card.description));
}

}  // namespace

void gather_prowess(Ascent& ascent) {
  const Catalogue& cards = ascent.tx.cards();
  const Kit& kit = ascent.kit();
  Prowess& prowess = ascent.prowess;
  const int attack =
      muster(ascent.tx, ascent.tx.get<Agent>(ascent.agent),
             ascent.climb.stakes == Stakes::life ? Muster::own : Muster::standard, prowess);
  prowess.stats += bare_frame;
  prowess.stats += {.health = kit.evolutions * ascent.rules.evolution_core + 2 * (kit.level - 1),
                    .cooling = kit.evolutions * ascent.rules.evolution_cooling};
  for (const auto& id : kit.boons) {
    if (const auto* boon = cards.find<BoonCard>(id)) boon->add_to(prowess, id.text);
  }
  for (const auto& id : kit.tonics) {
    prowess.stats += part_card(cards, id).bonus;
    prowess.add(part_card(cards, id).quirks);
  }
  for (const Part& part : kit.parts) {
    const PartCard& card = part_card(cards, part.card);
    if (part.fitted && (card.upkeep == 0 || !ascent.climber.starved)) {
      card.add_to(prowess, fmt::format("part-{}", part.id));
    } else if (card.is_consumable() && is_known(ascent, part.card) && !card.harmful &&
               !prowess.move(part.card)) {
      prowess.moves.push_back({part.card.text, MoveRole::prop, &*card.special, part.card});
    }
  }
  constexpr int slowing_per_mass = 5;
  const int excess = std::max(0, mass_of(ascent) - prowess.stats.support);
  prowess.stats.speed = std::clamp(prowess.stats.speed - slowing_per_mass * excess, 50, 250);
  arm(prowess, attack);
}

int mass_of(const Ascent& ascent) {
  return sum_fitted(ascent, &PartCard::mass);
}

int upkeep_of(const Ascent& ascent) {
  return ascent.climber.starved ? 0 : sum_fitted(ascent, &PartCard::upkeep);
}

int warmth_of(const Ascent& ascent) {
  return ascent.climber.heat >= too_hot ? 0 : sum_fitted(ascent, &PartCard::warmth);
}

void run_frame(Ascent& ascent) {
  Climber& climber = ascent.climber;
  const Stats& stats = ascent.hero().stats();
  const int energy = climber.energy + stats.energy - upkeep_of(ascent);
  climber.energy = std::clamp(energy, 0, std::max(0, stats.storage));
  if (climber.starved ? climber.energy >= stats.storage / 2 : energy < 0) {
    climber.starved = !climber.starved;
    ascent.say(climber.starved ? "Your energy runs out, and the parts that need it stop."
                               : "Your parts hum again.");
    ascent.refit();
  }
  const int wading = ascent.ground.at(ascent.hero().point()) == Footing::water ? 5 : 0;
  climber.heat =
      std::clamp(climber.heat + warmth_of(ascent) - stats.cooling - wading, 0, 2 * too_hot);
  if (climber.heat <= too_hot) return;
  ascent.say("You are overheating.");
  wound(ascent, ascent.hero(), 1, nullptr, "overheating");
}

int Ascent::absorb(int damage) {
  int roll = dice().below(core_coverage + sum_fitted(*this, &PartCard::coverage)) - core_coverage;
  for (size_t index = 0; roll >= 0 && index < kit().parts.size(); ++index) {
    const Part& part = kit().parts[index];
    const PartCard& card = part_card(tx.cards(), part.card);
    roll -= part.fitted ? card.coverage : 0;
    if (roll >= 0) continue;
    say(fmt::format("Your {} takes it.", card.name), true);
    return damage_part(*this, index, damage);
  }
  return damage;
}

double Ascent::exposure() const {
  return 1.0 * core_coverage / (core_coverage + sum_fitted(*this, &PartCard::coverage));
}

Result<> Ascent::afford(const Power& power) const {
  if (!tower.parts) return {};
  if (power.energy > climber.energy)
    return fail("no_energy", "{} needs {} energy, and you have {}. Wait or rest.",
                capitalize(power.name), power.energy, climber.energy);
  if (power.heat > 0 && climber.heat >= too_hot)
    return fail("too_hot", "You are too hot for {}. Wait, or stand in water.", power.name);
  return {};
}

void Ascent::pay_for(const Move& move) {
  if (tower.parts) {
    climber.energy -= move.power->energy;
    climber.heat += move.power->heat;
  }
  if (move.spends && std::ranges::count(kit().parts, move.spends, &Part::card))
    return consume(*this, move.spends);
  pay_for_move(*this, move);
  if (move.is_chosen()) refit();
}

void Ascent::climb_effect(Fighter& user, Fighter& target, const Effect& effect) {
  const int amount = effect.amount;
  if (effect.kind == EffectKind::alarm || effect.kind == EffectKind::calm) {
    say(effect.kind == EffectKind::alarm ? "Far above, the warden takes note."
                                         : "The warden's attention wanders.");
    return raise_alert(*this, effect.kind == EffectKind::alarm ? amount : -amount);
  }
  if (!is_hero(target)) return;
  switch (effect.kind) {
    case EffectKind::charge:
      climber.energy = std::min(climber.energy + amount, prowess.stats.storage);
      return;
    case EffectKind::sap:
      climber.energy = std::max(climber.energy - amount, 0);
      return;
    case EffectKind::cool:
      climber.heat = std::max(climber.heat - amount, 0);
      return;
    case EffectKind::scorch:
      climber.heat += tower.parts ? amount : 0;
      return;
    case EffectKind::repair:
      for (Part& part : edit_kit().parts) part.damage = std::max(0, part.damage - amount);
      return;
    case EffectKind::corrode:
      if (tower.parts) corrode(*this, amount);
      return;
    case EffectKind::steal:
      return steal(*this, user);
    case EffectKind::shunt:
      shunted = true;
      return;
    case EffectKind::reveal:
      return reveal_floor(*this);
    case EffectKind::identify:
      return identify_potions(*this);
    default:
      return;
  }
}

}  // namespace labyrinth::climbing

#include "game/combat/combat_cards.hpp"

#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"
#include "game/agents/nature.hpp"
#include "game/places/venue_card.hpp"
#include "game/props/prop_card.hpp"

namespace labyrinth {
namespace {

/// Calls `visit(power, role)` for each power that the card has.
template <class Ability, class Visit>
void each_ability_power(Ability& card, Visit visit) {
  if (card.attack) visit(*card.attack, MoveRole::attack);
  if (card.special) visit(*card.special, MoveRole::special);
  if (card.on_hurt) visit(*card.on_hurt, MoveRole::on_hurt);
  if (card.on_kill) visit(*card.on_kill, MoveRole::on_kill);
  if (card.on_shift) visit(*card.on_shift, MoveRole::on_shift);
}

/// Calls `visit(power, role, field)`.
template <class Creature, class Visit>
void each_creature_power(Creature& card, Visit visit) {
  const auto single = [&](auto& power, MoveRole role) {
    if (power) visit(*power, role, std::string(name_of_choice(role)));
  };
  single(card.attack, MoveRole::attack);
  for (size_t at = 0; at < card.specials.size(); ++at)
    visit(card.specials[at], MoveRole::special, fmt::format("specials.{}", at));
  single(card.on_hurt, MoveRole::on_hurt);
  single(card.on_death, MoveRole::on_death);
  single(card.on_notice, MoveRole::on_notice);
  single(card.on_kill, MoveRole::on_kill);
}

bool has_proper_name(const CreatureCard& card) {
  return card.article && card.article->empty();
}

}  // namespace

void AbilityCard::add_to(Prowess& prowess, const std::string& key, MoveRole role) const {
  prowess.stats += bonus;
  prowess.add(quirks);
  each_ability_power(*this, [&](const Power& power, MoveRole own) {
    prowess.moves.push_back(own == MoveRole::special
                                ? Move{key, role, &power}
                                : Move{key + '/' + std::string(name_of_choice(own)), own, &power});
  });
}

void AbilityCard::prepare_ability(CardContext& context) {
  for (const auto& field : type_of<Stats>.fields) {
    context.within(fmt::format("bonus.{}", field.name), reflection::as<int>(field.in(&bonus)), -200,
                   200);
  }
  each_ability_power(*this, [&](Power& power, MoveRole role) {
    power.prepare(context, std::string(name_of_choice(role)), name);
  });
}

void AbilityCard::check_ability(const Catalogue& cards, CardContext& context) const {
  each_ability_power(*this, [&](const Power& power, MoveRole role) {
    power.check(cards, context, std::string(name_of_choice(role)));
  });
}

void SkillCard::prepare(CardContext& context) {
  prepare_ability(context);
  if ((daemon || prop) && !special) context.error("special", "is needed, with `daemon` or `prop`");
}

void SkillCard::check(const Catalogue& cards, CardContext& context) const {
  check_ability(cards, context);
  context.require<DaemonCard>(cards, "daemon", daemon);
  context.require<PropCard>(cards, "prop", prop);
}

std::vector<std::string> SkillCard::listings() const {
  return {daemon ? "daemon:" + daemon.text : prop ? "prop:" + prop.text : "general"};
}

void StrategyCard::prepare(CardContext& context) {
  if (rules.empty() || rules.size() > most_rules)
    context.error("rules", fmt::format("needs from 1 to {}", most_rules));
}

const StrategyCard& strategy_card(const Catalogue& cards, const CardId& id) {
  static const StrategyCard instinct{{.name = "Instinct"},
                                     {{.do_ = Tactic::special}, {.do_ = Tactic::attack}}};
  const auto* card = id ? cards.find<StrategyCard>(id) : nullptr;
  return card ? *card : instinct;
}

void CreatureCard::prepare(CardContext& context) {
  constexpr size_t most_specials = 6;
  context.within("level", level, 1, highest_level);
  context.within("health", health, 1, 2000);
  context.within("armor", armor, 0, 100);
  context.within("finesse", finesse, 0, 20);
  context.within("speed", speed, 25, 300);
  context.within("sight", sight, 1, Power::longest_reach);
  context.within("group", group, 1, 6);
  if (specials.size() > most_specials)
    context.error("specials", fmt::format("has more than {}", most_specials));
  for (auto& venue : venues) strip_venue_prefix(venue);

  prowess = {{.health = health,
              .strength = 5,
              .armor = armor,
              .finesse = finesse,
              .intelligence = 5,
              .speed = speed,
              .sight = sight}};
  prowess.add(quirks);
  each_creature_power(*this, [&](Power& power, MoveRole role, const std::string& field) {
    power.prepare(context, field, role == MoveRole::special ? "a trick" : "a blow");
    prowess.moves.push_back({field, role, &power});
  });
}

void CreatureCard::check(const Catalogue& cards, CardContext& context) const {
  each_creature_power(*this, [&](const Power& power, MoveRole /*role*/, const std::string& field) {
    power.check(cards, context, field);
  });
  context.require<StrategyCard>(cards, "strategy", strategy);
  for (const auto& venue : venues) context.require<VenueCard>(cards, "venues", venue);
  for (const auto& prop : drops) context.require<PropCard>(cards, "drops", prop);
}

std::vector<std::string> CreatureCard::listings() const {
  return venue_listings(venues);
}

const CreatureCard& creature_card(const Catalogue& cards, const CardId& id) {
  static const CreatureCard placeholder = [] {
    CreatureCard card{{.name = "faded shape", .description = "Its deck is away."}};
    card.peaceful = true;
    card.prowess.stats = {.health = 1, .speed = 100};
    card.prowess.add(std::array{Quirk::still});
    return card;
  }();
  const auto* card = cards.find<CreatureCard>(id);
  return card ? *card : placeholder;
}

std::string a(const CreatureCard& card) {
  if (has_proper_name(card)) return card.name;
  const bool vowel = std::string_view("aeiouAEIOU").contains(card.name.front());
  return fmt::format("{} {}", card.article.value_or(vowel ? "an" : "a"), card.name);
}

std::string the(const CreatureCard& card) {
  return has_proper_name(card) ? card.name : "the " + card.name;
}

}  // namespace labyrinth

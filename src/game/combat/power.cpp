#include "game/combat/power.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cards/card_context.hpp"

namespace labyrinth {

bool Power::has(EffectKind kind) const {
  return std::ranges::find(effects, kind, &Effect::kind) != effects.end();
}

void Power::prepare(CardContext& context, const std::string& field, const std::string& card_name) {
  constexpr size_t most_effects = 8;
  if (name.empty()) name = card_name;
  if (trim(verb).empty()) context.error(field + ".verb", "is empty; try \"strike\"");
  const auto within = [&](std::string_view member, double value, double lowest, double highest) {
    context.within(fmt::format("{}.{}", field, member), value, lowest, highest);
  };
  within("reach", reach, 1, longest_reach);
  within("radius", radius, 1, 6);
  within("damage", damage, 0, 500);
  within("accuracy", accuracy, -100, 100);
  within("windup", windup, 0, 5);
  within("cooldown", cooldown, 0, 1000);
  within("time", time, 50, 500);
  within("noise", noise, 0, 30);
  within("energy", energy, 0, 200);
  within("heat", heat, 0, 100);
  if (effects.size() > most_effects)
    context.error(field + ".effects", fmt::format("has more than {}", most_effects));
  for (size_t at = 0; at < effects.size(); ++at) {
    const bool summons = effects[at].kind == EffectKind::summon;
    within(fmt::format("effects.{}.amount", at), effects[at].amount, 1, summons ? 8 : 200);
    within(fmt::format("effects.{}.chance", at), effects[at].chance, 0, 100);
    if (summons && !effects[at].card)
      context.error(fmt::format("{}.effects.{}", field, at), "needs the `card` of a creature");
  }
}

void Power::check(const Catalogue& cards, CardContext& context, const std::string& field) const {
  for (size_t at = 0; at < effects.size(); ++at) {
    context.require(cards, "creature", fmt::format("{}.effects.{}.card", field, at),
                    effects[at].card, Severity::error);
  }
}

Stats& Stats::operator+=(const Stats& other) {
  for (const auto& field : type_of<Stats>.fields)
    reflection::as<int>(field.locate(this)) += reflection::as<int>(field.in(&other));
  return *this;
}

Move Move::owning(std::string key, MoveRole role, Power power) {
  auto owned = std::make_shared<const Power>(std::move(power));
  return {.key = std::move(key), .role = role, .power = owned.get(), .owned = owned};
}

void Prowess::add(std::span<const Quirk> more) {
  for (const Quirk quirk : more) quirks |= 1U << static_cast<int>(quirk);
}

const Move* Prowess::move(std::string_view key) const {
  const auto found = std::ranges::find(moves, key, &Move::key);
  return found == moves.end() ? nullptr : &*found;
}

}  // namespace labyrinth

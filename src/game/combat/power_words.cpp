#include "game/combat/power_words.hpp"

#include "base/text.hpp"

namespace labyrinth {
namespace {

struct EffectWords {
  std::string_view does;
  std::string_view unit;  ///< Empty if the amount means nothing.
};

/// In the order of EffectKind.
constexpr std::array<EffectWords, 42> effect_words{{
    {"stuns", " turns"},
    {"slows", " turns"},
    {"hastens", " turns"},
    {"sets alight", " turns"},
    {"roots", " turns"},
    {"blinds", " turns"},
    {"frightens", " turns"},
    {"confuses", " turns"},
    {"weakens", " turns"},
    {"enrages", " turns"},
    {"shields", " turns"},
    {"hides", " turns"},
    {"mends", " turns"},
    {"guards", " turns"},
    {"steadies", " turns"},
    {"heals", " health"},
    {"hurts", " health"},
    {"drains", "%"},
    {"pushes", " cells"},
    {"pulls", " cells"},
    {"jumps away", " cells"},
    {"calls for help", " cells"},
    {"leaps in", ""},
    {"changes places", ""},
    {"sends to sleep", ""},
    {"cures", ""},
    {"splits", ""},
    {"is the end of its user", ""},
    {"wins over", " levels at most"},
    {"summons", ""},
    {"charges", " energy"},
    {"saps", " energy"},
    {"cools", " heat"},
    {"heats", " heat"},
    {"repairs parts", " each"},
    {"corrodes parts", " each"},
    {"calms the warden", " alert"},
    {"alerts the warden", " alert"},
    {"steals", ""},
    {"throws into another timeline", ""},
    {"reveals the floor", ""},
    {"identifies potions", ""},
}};
static_assert(effect_words.size() == static_cast<size_t>(EffectKind::identify) + 1);

std::string describe_effect(const Effect& effect, bool figures) {
  const auto& [does, unit] = effect_words.at(static_cast<size_t>(effect.kind));
  std::string text = fmt::format("{}{}{}", effect.chance < 100 ? "sometimes " : "", does,
                                 effect.self ? " its user" : "");
  if (!figures || unit.empty()) return text;
  const auto singular =
      effect.amount == 1 && unit.ends_with('s') ? unit.substr(0, unit.size() - 1) : unit;
  return fmt::format("{} ({}{})", text, effect.amount, singular);
}

std::string describe_damage(const Power& power, bool figures) {
  const std::string_view sort = power.magical ? "magical " : power.piercing ? "piercing " : "";
  if (figures) return fmt::format("up to {} {}damage", power.damage, sort);
  return fmt::format("a {} {}blow",
                     power.damage <= 4    ? "light"
                     : power.damage <= 9  ? "fair"
                     : power.damage <= 16 ? "heavy"
                                          : "terrible",
                     sort);
}

}  // namespace

std::string describe_power(const Power& power, bool figures) {
  std::vector<std::string> phrases;
  if (power.damage > 0) phrases.push_back(describe_damage(power, figures));
  for (const Effect& effect : power.effects) phrases.push_back(describe_effect(effect, figures));
  if (power.aim != Aim::self && power.reach > 1)
    phrases.push_back(figures ? fmt::format("reach {}", power.reach) : "from afar");
  if (power.area == Area::line) phrases.emplace_back("all along a line");
  if (power.area == Area::burst)
    phrases.emplace_back(power.aim == Aim::self ? "all around" : "in a burst");
  if (power.windup > 0 || power.time > 100) phrases.emplace_back("slow");
  if (power.time < 100) phrases.emplace_back("quick");
  if (power.is_hostile() && (power.noise <= 1 || power.noise >= 8))
    phrases.emplace_back(power.noise <= 1 ? "silent" : "loud");
  if (power.cooldown > 1)
    phrases.push_back(figures ? fmt::format("every {} turns", power.cooldown) : "now and then");
  if (figures && power.energy > 0) phrases.push_back(fmt::format("{} energy", power.energy));
  if (figures && power.heat > 0) phrases.push_back(fmt::format("{} heat", power.heat));
  return phrases.empty() ? "nothing much" : join(phrases, ", ");
}

std::vector<std::string> describe_ability(const AbilityCard& card) {
  std::vector<std::string> phrases;
  for (const auto& field : type_of<Stats>.fields) {
    if (const int amount = reflection::as<int>(field.in(&card.bonus)))
      phrases.push_back(fmt::format("{:+} {}", amount, field.name));
  }
  for (const Quirk quirk : card.quirks) phrases.emplace_back(describe_quirk(quirk));
  const auto add = [&](std::string_view when, const std::optional<Power>& power) {
    if (power) phrases.push_back(fmt::format("{}: {}", when, describe_power(*power, true)));
  };
  add("attack", card.attack);
  add("use", card.special);
  add("when struck", card.on_hurt);
  add("on a kill", card.on_kill);
  add("on a shift", card.on_shift);
  return phrases;
}

std::string_view describe_quirk(Quirk quirk) {
  constexpr std::array<std::string_view, 18> words{"flies",
                                                   "swims",
                                                   "never moves",
                                                   "moves erratically",
                                                   "hunts by ear",
                                                   "hears nothing",
                                                   "sees what is hidden",
                                                   "is hard to see",
                                                   "hits harder in company",
                                                   "strikes the unaware threefold",
                                                   "does not burn",
                                                   "resists magic",
                                                   "cannot be stunned or moved",
                                                   "follows through timelines",
                                                   "senses creatures through walls",
                                                   "shifts too fast to be struck",
                                                   "shifts without raising the alert",
                                                   "salvages twice as much"};
  static_assert(words.size() == static_cast<size_t>(Quirk::scavenger) + 1);
  return words.at(static_cast<size_t>(quirk));
}

}  // namespace labyrinth

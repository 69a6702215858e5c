#include "game/spells/weave.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace labyrinth {
namespace {

constexpr int most_modifiers = 2;

/// Each says whether the figure changed.
bool scale_figure(int& figure, double factor) {
  const int scaled = figure == 0 ? 0 : std::max(1, static_cast<int>(std::lround(figure * factor)));
  return std::exchange(figure, scaled) != scaled;
}

bool extend_figure(int& figure, int more, int most) {
  const int extended = std::min(figure + more, most);
  return std::exchange(figure, extended) != extended;
}

/// Says whether the rune made any difference.
bool modify_weave(Weave& weave, const RuneCard& rune) {
  if (!weave.power) {
    weave.lasting *= rune.lasting;
    return rune.lasting != 1;
  }
  Power& power = *weave.power;
  bool changed = scale_figure(power.damage, rune.strength);
  changed |= scale_figure(power.time, rune.time);
  power.time = std::max(50, power.time);
  for (Effect& effect : power.effects) {
    if (effect.kind != EffectKind::sleep)
      changed |=
          scale_figure(effect.amount, is_lasting(effect.kind) ? rune.lasting : rune.strength);
  }
  if (power.aim != Aim::self)
    changed |= extend_figure(power.reach, rune.reach, Power::longest_reach);
  if (power.area == Area::burst) changed |= extend_figure(power.radius, rune.radius, 6);
  return changed;
}

Power fill_shape(const Power& shape, const RuneCard& element) {
  Power power = shape.is_hostile() ? *element.harm : *element.boon;
  power.aim = shape.aim;
  power.area = shape.area;
  power.reach = shape.reach;
  power.radius = shape.radius;
  power.accuracy += shape.accuracy;
  power.magical = true;
  return power;
}

Coins price_of_runes(std::span<const RuneCard* const> runes) {
  double price = 1;
  for (const auto* rune : runes) price *= rune->cost;
  return std::clamp<Coins>(std::llround(price), 1, 500);
}

}  // namespace

Result<Weave> weave_runes(std::span<const RuneCard* const> runes) {
  const auto count = [&](RuneSort sort) {
    return std::ranges::count(runes, sort, &RuneCard::sort);
  };
  if (count(RuneSort::form) != 1) return fail("bad_spell", "A spell has exactly one form.");
  const RuneCard& form = *runes.front();
  if (form.rift && count(RuneSort::element) > 0)
    return fail("bad_spell", "{} opens a rift, which takes no element.", form.name);
  if (!form.rift && count(RuneSort::element) != 1)
    return fail("bad_spell", "{} takes exactly one element.", form.name);
  if (count(RuneSort::modifier) > most_modifiers)
    return fail("bad_spell", "A spell bears at most {} modifiers.", most_modifiers);

  Weave weave{price_of_runes(runes)};
  if (form.shape) {
    weave.power = fill_shape(*form.shape, *runes[1]);
    weave.power->cooldown = static_cast<int>(2 * weave.price);
    weave.power->energy = static_cast<int>(weave.price / 2);
  }
  for (const auto* rune : runes) {
    if (std::ranges::count(runes, rune) > 1)
      return fail("bad_spell", "Saying {} twice is only stammering. Use it once.", rune->name);
    if (!modify_weave(weave, *rune) && rune->sort == RuneSort::modifier)
      return fail("bad_spell", "{} would do nothing for this spell. Leave it out.", rune->name);
  }
  return weave;
}

std::string plain_name_of(std::span<const RuneCard* const> runes) {
  std::vector<std::string> words;
  for (const auto* rune : runes) words.insert(words.begin(), capitalize(rune->name));
  return join(words, " ");
}

}  // namespace labyrinth

#include "game/tower/pack.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/power_words.hpp"
#include "game/combat/report.hpp"
#include "game/props/outfit.hpp"
#include "game/props/words.hpp"

namespace labyrinth::climbing {
namespace {

struct PotionLook {
  std::string_view words;
  std::string_view color;
};

constexpr std::array<PotionLook, potion_looks> looks{{
    {"fizzing green", "#7fd67a"}, {"sulky violet", "#a98be0"}, {"warm amber", "#f0b050"},
    {"humming blue", "#6fb2f0"},  {"milky", "#f0ead8"},        {"ink-black", "#8a88a8"},
    {"blushing", "#f2a0b4"},      {"silver", "#c8d0d8"},       {"cherry-red", "#e8605c"},
    {"smoky", "#a8a098"},         {"lemon", "#f0e468"},        {"sea-glass", "#84d8c8"},
    {"gravy-brown", "#b88458"},   {"glittering", "#ffe9a8"},   {"striped", "#e89060"},
    {"ticking", "#d0b878"},       {"frosted", "#c0e8f8"},      {"plum", "#c070a8"},
    {"mossy", "#98b060"},         {"upside-down", "#90a0f0"},  {"marmalade", "#f09838"},
    {"shy", "#d8c8e8"},           {"rusty", "#c87850"},        {"perfectly clear", "#e0f4f4"},
}};

const PartCard& card_of_part(const Ascent& ascent, const CardId& card) {
  return part_card(ascent.tx.cards(), card);
}

PotionLook potion_look(const Ascent& ascent, const CardId& card) {
  const auto found = ascent.climb.looks.find(card);
  return found == ascent.climb.looks.end() ? PotionLook{"unlabelled", "#d0d0d0"}
                                           : looks.at(static_cast<size_t>(found->second));
}

/// Higher is better. A part that is nearly broken is worth half.
double merit_of(const Ascent& ascent, const CardId& id, int damage) {
  const PartCard& card = card_of_part(ascent, id);
  return (card.level + 1) * (1 - 0.5 * damage / card.integrity);
}

template <class Filter>
const Part* weakest(const Ascent& ascent, Filter filter) {
  const Part* found = nullptr;
  for (const Part& part : ascent.kit().parts) {
    if (filter(part, card_of_part(ascent, part.card)) &&
        (!found ||
         merit_of(ascent, part.card, part.damage) < merit_of(ascent, found->card, found->damage)))
      found = &part;
  }
  return found;
}

template <class Filter>
const Part* best_spare(const Ascent& ascent, Filter filter) {
  const Part* found = nullptr;
  for (const Part& part : ascent.kit().parts) {
    const PartCard& card = card_of_part(ascent, part.card);
    if (!part.fitted && !card.is_consumable() && filter(part, card) &&
        (!found ||
         merit_of(ascent, part.card, part.damage) > merit_of(ascent, found->card, found->damage)))
      found = &part;
  }
  return found;
}

bool is_spare(const Part& part, const PartCard& card) {
  return !part.fitted && !card.is_consumable();
}

int count_in_pack(const Ascent& ascent, bool consumables) {
  return static_cast<int>(std::ranges::count_if(ascent.kit().parts, [&](const Part& part) {
    return !part.fitted && card_of_part(ascent, part.card).is_consumable() == consumables;
  }));
}

bool beats_fitted(const Ascent& ascent, const CardId& card, int damage) {
  constexpr double worth_a_turn = 0.75;
  const Part* rival = weakest_fitted(ascent, card_of_part(ascent, card).slot);
  return rival && merit_of(ascent, card, damage) >=
                      merit_of(ascent, rival->card, rival->damage) + worth_a_turn;
}

}  // namespace

bool is_known(const Ascent& ascent, const CardId& card) {
  return card_of_part(ascent, card).slot != Slot::potion || contains(ascent.kit().known, card);
}

std::string name_of_part(const Ascent& ascent, const CardId& card) {
  return is_known(ascent, card) ? card_of_part(ascent, card).name
                                : fmt::format("{} potion", potion_look(ascent, card).words);
}

std::string a_part(const Ascent& ascent, const CardId& card) {
  return a(PropCard{{.name = name_of_part(ascent, card)}});
}

PartLook look_of_part(const Ascent& ascent, const CardId& id) {
  constexpr std::array glyphs{"*", "=", "[", ")", "!", "?"};
  const PartCard& card = card_of_part(ascent, id);
  if (card.slot == Slot::potion)
    return {"round-potion", "!", std::string(potion_look(ascent, id).color)};
  return {unless_empty(card.icon),
          card.glyph.empty() ? glyphs.at(static_cast<size_t>(card.slot)) : card.glyph,
          card.color.empty() ? "#e8d5a3" : card.color};
}

std::string describe_part(const Ascent& ascent, const Part& part) {
  if (!is_known(ascent, part.card)) return "There is one way to find out. Most do some good.";
  const PartCard& card = card_of_part(ascent, part.card);
  auto figures = describe_ability(card);
  std::erase(figures, "use: nothing much");
  if (card.upkeep > 0) figures.push_back(fmt::format("uses {} energy a turn", card.upkeep));
  if (card.warmth > 0) figures.push_back(fmt::format("makes {} heat a turn", card.warmth));
  if (!card.is_consumable()) {
    figures.push_back(fmt::format("level {} {}, integrity {} of {}, mass {}, coverage {}",
                                  card.level, name_of_choice(card.slot),
                                  card.integrity - part.damage, card.integrity, card.mass,
                                  card.coverage));
  }
  if (figures.empty()) return card.description;
  return fmt::format("{}{}{}.", card.description, card.description.empty() ? "" : " ",
                     capitalize(join(figures, "; ")));
}

Result<const Part*> find_part(const Ascent& ascent, std::string_view text) {
  std::vector<std::string> names;
  const std::string wanted = slug(text);
  const Part* partial = nullptr;
  for (const Part& part : ascent.kit().parts) {
    names.push_back(name_of_part(ascent, part.card));
    if (std::to_string(part.id) == text || slug(names.back()) == wanted ||
        (is_known(ascent, part.card) && part.card.text == text))
      return &part;
    if (!partial && !wanted.empty() && slug(names.back()).contains(wanted)) partial = &part;
  }
  if (partial) return partial;
  return fail("not_carried", "You have no \"{}\" in this climb.{}", text,
              did_you_mean(text, names));
}

int free_slots(const Ascent& ascent, Slot slot) {
  return static_cast<int>(std::ranges::count(ascent.kit().slots, slot) -
                          std::ranges::count_if(ascent.kit().parts, [&](const Part& part) {
                            return part.fitted && card_of_part(ascent, part.card).slot == slot;
                          }));
}

const Part* weakest_fitted(const Ascent& ascent, Slot slot) {
  if (free_slots(ascent, slot) > 0) return nullptr;
  return weakest(ascent, [&](const Part& part, const PartCard& card) {
    return part.fitted && card.slot == slot;
  });
}

const Part* spare_for_empty_slot(const Ascent& ascent) {
  return best_spare(ascent, [&](const Part& /*part*/, const PartCard& card) {
    return free_slots(ascent, card.slot) > 0;
  });
}

const Part* better_spare(const Ascent& ascent) {
  return best_spare(ascent, [&](const Part& part, const PartCard& /*card*/) {
    return beats_fitted(ascent, part.card, part.damage);
  });
}

Action fitting_action(const Ascent& ascent, const Part& spare) {
  const PartCard& card = card_of_part(ascent, spare.card);
  const Part* rival = weakest_fitted(ascent, card.slot);
  return action(rival ? fmt::format("Swap {} for {}", name_of_part(ascent, rival->card), card.name)
                      : "Fit " + card.name,
                Wear{std::to_string(spare.id)});
}

bool is_worth_fetching(const Ascent& ascent, const Find& find) {
  const PartCard& card = card_of_part(ascent, find.card);
  if (find.passed) return false;
  if (card.is_consumable())
    return count_in_pack(ascent, true) < most_consumables &&
           !(card.harmful && is_known(ascent, find.card));
  if (free_slots(ascent, card.slot) > 0 || count_in_pack(ascent, false) < most_spares) return true;
  const Part* worst = weakest(ascent, is_spare);
  return merit_of(ascent, find.card, find.damage) > merit_of(ascent, worst->card, worst->damage);
}

bool gain_part(Ascent& ascent, const Find& find, bool insist) {
  const PartCard& card = card_of_part(ascent, find.card);
  const bool fits = !card.is_consumable() && free_slots(ascent, card.slot) > 0;
  if (card.is_consumable() ? count_in_pack(ascent, true) >= most_consumables
                           : !insist && !is_worth_fetching(ascent, find))
    return false;
  Kit& kit = ascent.edit_kit();
  std::string making_room;
  if (!fits && !card.is_consumable() && count_in_pack(ascent, false) >= most_spares) {
    const Part worst = *weakest(ascent, is_spare);
    making_room = fmt::format(", and leave the {}", name_of_part(ascent, worst.card));
    std::erase_if(kit.parts, [&](const Part& part) { return part.id == worst.id; });
    lay_find(ascent, {ascent.hero().point(), worst.card, worst.damage, true});
  }
  const Part& part = kit.parts.emplace_back(++kit.last_id, find.card, find.damage, fits);
  ascent.say(fmt::format("You {} {}{}.", fits ? "fit" : "pick up", a_part(ascent, find.card),
                         making_room));
  if (card.slot == Slot::potion && !is_known(ascent, find.card))
    hint_once(ascent, "potion",
              "Potions look different in every climb, and most do some good. Use one while you are "
              "safe, and you will know its kind.");
  if (fits || card.slot == Slot::gadget) ascent.say(card.description);
  if (!fits && !card.is_consumable() && beats_fitted(ascent, part.card, part.damage)) {
    const Part& rival = *weakest_fitted(ascent, card.slot);
    ascent.say(fmt::format("\n{}: {}\nYour {}: {}\n", capitalize(card.name),
                           describe_part(ascent, part), name_of_part(ascent, rival.card),
                           describe_part(ascent, rival)));
    ascent.urged.push_back(fitting_action(ascent, part));
    ascent.interrupt(Stopped::swap);
  }
  return true;
}

bool gather_finds(Ascent& ascent, bool asked) {
  const Point here = ascent.hero().point();
  bool gained = false;
  // A copy, since making room lays more down.
  for (const Find& find : std::vector(ascent.litter(ascent.climber.timeline).finds)) {
    if (find.point() != here || (!asked && !is_worth_fetching(ascent, find)) ||
        !gain_part(ascent, find, asked))
      continue;
    auto& finds = ascent.edit_litter().finds;
    finds.erase(std::ranges::find_if(finds, [&](const Find& each) {
      return each.point() == here && each.card == find.card && each.damage == find.damage &&
             each.passed == find.passed;
    }));
    gained = true;
    if (asked) break;
  }
  return gained;
}

void lay_find(Ascent& ascent, Find find) {
  if (!ascent.ground.safe.get(find.point()))
    static_cast<Point&>(find) = ascent.free_cell_near(find.point()).value_or(find.point());
  auto& finds = ascent.edit_litter().finds;
  const auto stale = std::ranges::find_if(finds, &Find::passed);
  if (finds.size() >= Litter::most_finds && stale != finds.end()) finds.erase(stale);
  if (finds.size() < Litter::most_finds) finds.push_back(find);
  if (is_worth_fetching(ascent, find)) ascent.edit_bearings().explored = false;
}

void fit_part(Ascent& ascent, int id) {
  auto& parts = ascent.edit_kit().parts;
  Part& part = *std::ranges::find(parts, id, &Part::id);
  const Part* rival = weakest_fitted(ascent, card_of_part(ascent, part.card).slot);
  ascent.say(fmt::format(
      "You fit the {}{}.", name_of_part(ascent, part.card),
      rival ? fmt::format(", and stow the {}", name_of_part(ascent, rival->card)) : ""));
  if (rival) std::ranges::find(parts, rival->id, &Part::id)->fitted = false;
  part.fitted = true;
  ascent.steps.push_back(action("", Wear{std::to_string(id)}).line);
  spend_time(ascent, one_turn);
}

}  // namespace labyrinth::climbing

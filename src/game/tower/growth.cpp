#include "game/tower/growth.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/power_words.hpp"
#include "game/combat/report.hpp"
#include "game/scenes/prompt.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/warden.hpp"

namespace labyrinth::climbing {
namespace {

constexpr size_t boons_offered = 3;
constexpr int most_weapons = 4;

std::vector<CardId> draw_boons(Ascent& ascent) {
  const Kit& kit = ascent.kit();
  std::vector<CardId> boons;
  for (const auto* boon : ascent.tx.cards().all<BoonCard>()) {
    const bool taken = contains(kit.boons, boon->id) ||
                       std::ranges::any_of(kit.decisions, [&](const Decision& each) {
                         return contains(each.boons, boon->id);
                       });
    if (boon->level <= kit.level && boon->suits(ascent.tower) && (boon->repeat || !taken))
      boons.push_back(boon->id);
  }
  ascent.dice().shuffle(boons);
  boons.resize(std::min(boons.size(), boons_offered));
  return boons;
}

void gain_experience(Ascent& ascent, const CreatureCard& card, int repeats) {
  Kit& kit = ascent.edit_kit();
  kit.experience += (4 + 4 * card.level) * 2 / ((2 + repeats) * card.group);
  while (kit.experience >= experience_to_pass(kit.level)) {
    ascent.say(fmt::format("You reach level {}.", ++kit.level));
    if (auto boons = draw_boons(ascent); !boons.empty())
      kit.decisions.push_back({std::move(boons)});
    ascent.interrupt(Stopped::choice);
  }
}

void leave_salvage(Ascent& ascent, const Fighter& victim) {
  if (victim.loot) lay_find(ascent, {victim.point(), *victim.loot});
  const auto& salvage = victim.creature->salvage;
  const double chance = ascent.rules.salvage_chance * (ascent.hero().is(Quirk::scavenger) ? 2 : 1);
  if (salvage.empty() || !ascent.dice().chance(chance)) return;
  const PartCard& card = part_card(ascent.tx.cards(), ascent.dice().pick(salvage));
  if (!card.id || !card.suits(ascent.tower)) return;
  lay_find(ascent, {victim.point(), card.id,
                    card.is_consumable() ? 0 : ascent.dice().below(card.integrity / 3 + 1)});
  ascent.say_of(victim, fmt::format("It leaves {}.", a_part(ascent, card.id)));
}

/// What the climber has fewest of comes first, weapons before the rest.
std::vector<Slot> slots_on_offer(const Kit& kit) {
  std::vector slots{Slot::weapon, Slot::power, Slot::utility, Slot::propulsion};
  const auto count = [&](Slot slot) { return std::ranges::count(kit.slots, slot); };
  if (count(Slot::weapon) >= most_weapons) slots.erase(slots.begin());
  std::ranges::stable_sort(slots, {}, [&](Slot slot) {
    return count(slot) * (slot == Slot::utility ? 2 : slot == Slot::weapon ? 3 : 4);
  });
  return slots;
}

std::string decision_name(const Ascent& ascent) {
  return fmt::format("climb:{}:{}", ascent.climb.id, ascent.kit().decided);
}

bool has_a_choice(Transaction& tx) {
  return is_climbing(tx) && !tx.find<OpenScene>(tx.sender());
}

Reply decide(Ascent& ascent, const Choose& args) {
  const auto choice = choice_waiting(ascent);
  const std::string& at = ascent.tx.command().at;
  if (!at.empty() && (!choice || at != decision_name(ascent)))
    return refuse("stale", "That choice has been made.");
  if (!choice) return refuse("no_scene", "There is nothing to choose just now.");
  if (args.choice < 1 || args.choice > std::ssize(choice->actions))
    return refuse("bad_choice", "Choose a number from 1 to {}.", choice->actions.size());
  const auto index = static_cast<size_t>(args.choice - 1);
  Kit& kit = ascent.edit_kit();
  const Decision decision = kit.decisions.front();
  kit.decisions.erase(kit.decisions.begin());
  ++kit.decided;
  if (decision.boons.empty()) {
    kit.slots.push_back(slots_on_offer(kit)[index]);
    ascent.edit_bearings().explored = false;
    ascent.say(fmt::format("Something unfolds, and you have another {} slot.",
                           name_of_choice(kit.slots.back())));
  } else {
    kit.boons.push_back(decision.boons[index]);
    ascent.say(fmt::format("{} is yours, for this climb.", choice->actions[index].label));
  }
  return {};
}

}  // namespace

int experience_to_pass(int level) {
  // Steeper beyond what a short tower reaches, or a tall one's climber would outgrow it.
  const int late = std::max(0, level - 8);
  return 6 * level * (level + 1) + 40 * late * late * late;
}

void Ascent::fell(Fighter& victim, const Fighter* killer) {
  if (!victim.creature || victim.is_ally()) return;
  leave_salvage(*this, victim);
  if (killer ? !is_hero(*killer) && !killer->is_ally() : victim.mood != Mood::hunting) return;
  note_victory(*this, *victim.creature);
  raise_alert(*this, rules.alert_for_kill);
  const int repeats = edit_tally().kills[victim.card]++ / victim.creature->group;
  if (tower.levels) gain_experience(*this, *victim.creature, repeats);
}

void evolve(Ascent& ascent) {
  ascent.hero().wounds = 0;
  if (!ascent.tower.parts) return ascent.say("Your core is whole again.");
  Kit& kit = ascent.edit_kit();
  ++kit.evolutions;
  kit.decisions.emplace_back();
  ascent.climber.heat = 0;
  ascent.say("You evolve. Your core is whole, and larger than it was.");
}

std::optional<ChoiceSight> choice_waiting(const Ascent& ascent) {
  const Kit& kit = ascent.kit();
  if (kit.decisions.empty()) return {};
  ChoiceSight choice;
  const auto add = [&](const std::string& label) {
    choice.actions.push_back(action(label, Choose{static_cast<int>(choice.actions.size()) + 1}));
    choice.actions.back().at = decision_name(ascent);
  };
  const auto& boons = kit.decisions.front().boons;
  if (boons.empty()) {
    choice.text.emplace_back(
        "Choose a new slot. Weapons fire together, power feeds them, utilities shield and sharpen "
        "you, and propulsion carries it all.");
    for (const Slot slot : slots_on_offer(kit))
      add(fmt::format("{} (you have {})", capitalize(name_of_choice(slot)),
                      std::ranges::count(kit.slots, slot)));
    return choice;
  }
  choice.text.emplace_back("Choose what you have learned.");
  for (const auto& id : boons) {
    const auto* boon = ascent.tx.cards().find<BoonCard>(id);
    add(boon ? boon->name : "A faded lesson");
    if (boon)
      choice.text.push_back(fmt::format("{}. {} ({})", boon->name, boon->description,
                                        join(describe_ability(*boon), "; ")));
  }
  return choice;
}

void add_growth(Rulebook& rulebook) {
  rulebook.take_over(has_a_choice, in_climb<Choose, decide>);
}

}  // namespace labyrinth::climbing

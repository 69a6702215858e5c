#include "game/combat/report.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/odds.hpp"
#include "game/combat/strategies.hpp"
#include "game/combat/tactics.hpp"

namespace labyrinth {
namespace {

struct BattleData {
  std::vector<Flash> effects;
  std::optional<std::vector<std::string>> steps;
};
LABYRINTH_FIELDS(BattleData, effects, steps)

void offer_moves(Battle& battle, Fighter& foe, Reply& reply, bool hurt) {
  constexpr int most_offered = 3;
  int offered = 0;
  for (const Move& move : battle.prowess.moves) {
    if (!move.is_chosen() || (hurt && move.power->is_hostile())) continue;
    if (worthwhile_use(battle, battle.hero(), move, &foe) && offered++ < most_offered)
      reply.offer(capitalize(move.power->name), Special{move.key});
  }
}

}  // namespace

void meet_creatures(Battle& battle) {
  for (const Fighter& fighter : battle.fighters) {
    if (!fighter.creature || !fighter.stands() || !battle.hero_sees(fighter)) continue;
    const auto* known = battle.tx.find<Bestiary>(battle.agent);
    if (known && known->slain.contains(fighter.card)) continue;
    battle.tx.open<Bestiary>(battle.agent).slain[fighter.card] = 0;
    const CreatureCard& card = *fighter.creature;
    battle.say(fmt::format("\nYou have not met {} before. {}{}{}\n", a(card), card.description,
                           card.hint.empty() ? "" : " ", card.hint));
  }
}

void hint_once(Battle& battle, const std::string& name, std::string text) {
  const auto* known = battle.tx.find<Bestiary>(battle.agent);
  if (known && contains(known->hints, name)) return;
  battle.tx.open<Bestiary>(battle.agent).hints.push_back(name);
  battle.say('\n' + std::move(text) + '\n');
}

int note_victory(Battle& battle, const CreatureCard& card) {
  const int times = ++battle.tx.open<Bestiary>(battle.agent).slain[card.id];
  battle.tx.emit(Slew{battle.agent, card, times});
  return times;
}

Reply narrate(Battle& battle, Reply reply) {
  // A line may hold newlines, to stand as a paragraph of its own.
  std::string story;
  const int turns_told = battle.hero().stands() ? 1 : 3;
  const std::string* last = nullptr;
  for (const BattleLine& line : battle.lines) {
    const bool stale = line.turn < battle.turns_taken - turns_told;
    if (stale && (line.routine || (last && *last == line.text))) continue;
    story.append(" ").append(line.text);
    last = &line.text;
  }
  std::vector<std::string> paragraphs;
  for (const auto paragraph : split(story, '\n')) {
    if (!trim(paragraph).empty()) paragraphs.emplace_back(trim(paragraph));
  }
  reply.text.insert(reply.text.begin(), paragraphs.begin(), paragraphs.end());
  if (battle.turns_taken == 0 && battle.steps.empty()) return reply;
  BattleData data{std::move(battle.flashes)};
  if (reply.data.find("stopped")) data.steps = std::move(battle.steps);
  return reply.with(data);
}

bool can_get_at(Battle& battle, Fighter& foe) {
  return choose_deed(battle, battle.hero(), strategy_of(battle.tx, battle.agent), &foe).has_value();
}

bool is_badly_hurt(const Battle& battle) {
  const double health = battle.hero().health_share();
  return health < 0.3 || (health < 0.6 && peril_of(battle, battle.hero()) >= 1);
}

void offer_fighting(Battle& battle, Reply& reply) {
  Fighter* foe = target_of(battle, battle.hero());
  if (!foe) return;
  const bool hurt = is_badly_hurt(battle);
  Reply ways;
  if (hurt) {
    offer_moves(battle, *foe, ways, true);
    for (const auto* saving : unlocked_strategies(battle.tx, battle.agent, true)) {
      if (!has_got_away(battle, *saving) && choose_deed(battle, battle.hero(), *saving, foe))
        ways.offer(saving->name, Fight{saving->id.text});
    }
  }
  // However many ways out there are, fighting on is among the five that are shown.
  constexpr ptrdiff_t latest = 4;
  if (can_get_at(battle, *foe)) {
    ways.actions.insert(ways.actions.begin() + std::min(latest, std::ssize(ways.actions)),
                        action(hurt ? "Fight on" : "Fight", Fight{}));
  }
  reply.then(std::move(ways));
  if (!volley(battle, battle.hero(), *foe).empty()) reply.offer("Attack once", Attack{});
  // Before the specials, of which there may be more than are shown.
  const auto saving = unlocked_strategies(battle.tx, battle.agent, true);
  if (!hurt && !saving.empty() && !has_got_away(battle, *saving.front()) &&
      choose_deed(battle, battle.hero(), *saving.front(), foe))
    reply.offer(saving.front()->name, Fight{saving.front()->id.text});
  offer_moves(battle, *foe, reply, false);
}

}  // namespace labyrinth

#include "game/combat/muster.hpp"

#include "engine/derive.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/sheet.hpp"
#include "game/combat/odds.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

void add_daemon(Transaction& tx, const Nature& nature, Muster kind, Prowess& prowess) {
  const auto& skills = tx.cards().listed<SkillCard>("daemon:" + nature.daemon.text);
  if (kind == Muster::own && !skills.empty())
    return skills.front()->add_to(prowess, "daemon", MoveRole::daemon);
  const auto* card = tx.cards().find<DaemonCard>(nature.daemon);
  const std::string name = card && !card->special.empty() ? card->special : "your daemon";
  prowess.moves.push_back(Move::owning("daemon", MoveRole::daemon,
                                       {.name = name,
                                        .verb = "loose your daemon on",
                                        .reach = 3,
                                        .damage = 9,
                                        .accuracy = 20,
                                        .magical = true,
                                        .cooldown = 40}));
}

void add_skills(Transaction& tx, const AgentId& agent, Prowess& prowess) {
  for (const auto* skill : tx.cards().listed<SkillCard>("general")) {
    if (tx.holds(skill->when, agent)) skill->add_to(prowess, skill->id.text);
  }
  for (const auto* prop : carried_by(tx, agent)) {
    if (prop->memento) continue;
    for (const auto* skill : tx.cards().listed<SkillCard>("prop:" + prop->card.text)) {
      if (prowess.move(skill->id) || !tx.holds(skill->when, agent)) continue;
      prowess.moves.push_back({skill->id.text, MoveRole::prop, &*skill->special, prop->card});
    }
  }
}

Prowess gather_own(Transaction& tx, const AgentId& agent, Muster kind) {
  const auto& nature = tx.get<Nature>(agent);
  Prowess prowess{stats_from(kind == Muster::own ? nature.attributes : Attributes{})};
  add_daemon(tx, nature, kind, prowess);
  if (kind == Muster::standard) return prowess;
  prowess.stats.armor += appraisal_of(tx, agent).defense;
  add_skills(tx, agent, prowess);
  return prowess;
}

}  // namespace

Stats stats_from(const Attributes& attributes) {
  return {.health = 20 + 4 * attributes.stamina,
          .strength = attributes.strength,
          .armor = attributes.armor,
          .finesse = attributes.finesse,
          .critical = attributes.critical,
          .intelligence = attributes.intelligence,
          .speed = 100,
          .sight = Power::longest_reach};
}

int muster(Transaction& tx, const Agent& agent, Muster kind, Prowess& prowess) {
  prowess = derive<gather_own>(tx, agent.id, kind);
  if (kind == Muster::standard) return 0;
  return tx.emit(Mustering{agent, prowess, appraisal_of(tx, agent.id).attack}).attack;
}

void arm(Prowess& prowess, int attack) {
  prowess.stats.health = std::max(1, prowess.stats.health);
  const int damage = std::max(1, 3 + (prowess.stats.strength + 1) / 2 + attack);
  prowess.moves.push_back(
      Move::owning(std::string(plain_blow), MoveRole::attack,
                   {.name = "a blow", .verb = "hit", .damage = damage, .noise = 3}));
}

void pay_for_move(Battle& battle, const Move& move) {
  if (const Prop* prop =
          move.spends ? carried_of_card(battle.tx, battle.agent, move.spends) : nullptr) {
    battle.say(fmt::format("You use up {}.", a(card_of(battle.tx, *prop))));
    return_to_pool(battle.tx, *prop);
  }
  if (move.owned && move.role == MoveRole::special) battle.tx.emit(Invoked{battle.agent, move});
}

}  // namespace labyrinth

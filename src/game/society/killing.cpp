#include "game/society/killing.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/life.hpp"
#include "game/society/company.hpp"
#include "game/society/repute.hpp"
#include "game/towns/errands.hpp"
#include "game/towns/meeting.hpp"
#include "game/towns/presence.hpp"

namespace labyrinth::society {
namespace {

/// The people whom an agent has killed in this life.
struct Conscience {
  static constexpr std::string_view kind = "conscience";

  AgentId id;
  std::vector<CardId> slain;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Conscience, id, slain)

void miss_the_slain(Transaction& tx, ExpectingPerson& expecting) {
  expecting.absent |= has_slain(tx, expecting.agent.id, expecting.person.id);
}

void clear_conscience(Transaction& tx, Died& died) {
  tx.erase<Conscience>(died.agent.id);
}

double killed_fact(Transaction& tx, const AgentId& agent, std::string_view person) {
  return has_slain(tx, agent, CardId(person));
}

}  // namespace

Result<Victim> find_victim(Transaction& tx, const Agent& attacker, std::string_view text) {
  const auto people = people_around(tx, attacker);
  // Ids first: a button must not be diverted by a player who takes a person's id for a name.
  for (const auto& each : people) {
    if (each.card->id.text == text) return Victim{.person = each.card};
  }
  const auto other = other_agent(tx, text, "You would never see it coming. Name another.");
  if (other && are_together(attacker, **other)) return Victim{.agent = *other};
  // Not by a part of a name, as `talk` would: a slip should not cost a life.
  for (const auto& each : people) {
    if (slug(each.card->name) == slug(text)) return Victim{.person = each.card};
  }
  if (!other) return std::unexpected(other.error());
  const std::string& name = name_of(tx, (*other)->id);
  if (!(*other)->alive) return fail("dead", "{} is dead already. Wait for their next life.", name);
  return fail("not_here", "{} is not here. You must both be in the same place.", name);
}

void slay(Transaction& tx, const AgentId& killer, const AgentId& victim, std::string_view cause) {
  tx.emit(Slaying{killer, victim});
  kill(tx, tx.open<Agent>(victim), cause);
}

void slay_person(Transaction& tx, const AgentId& killer, const PersonCard& person) {
  const auto quests = open_quests(tx, killer);
  add_once(tx.open<Conscience>(killer).slain, person.id);
  tx.tell(killer, Reply{}.say("{} is dead: for you, and for as long as you live. In everybody "
                              "else's timeline they have only stepped out.",
                              capitalize(person.name)));
  for (const auto& [quest, stage] : quests) {
    const auto ahead =
        std::span(quest->stages).subspan(static_cast<size_t>(stage - quest->stages.data()));
    if (std::ranges::find(ahead, person.id, &QuestStage::person) != ahead.end())
      tx.tell(killer, Reply{}.say("A quest is broken, for this life: {}.", quest->name));
  }
  tx.emit(PersonSlain{killer, person});
  note_deed(tx, killer, "killing");
}

bool has_slain(Transaction& tx, const AgentId& agent, const CardId& person) {
  const auto* conscience = tx.find<Conscience>(agent);
  return conscience && contains(conscience->slain, person);
}

void add_killing(Rulebook& rulebook) {
  rulebook.add_record<Conscience>();
  rulebook.listen(miss_the_slain);
  rulebook.listen(clear_conscience);
  rulebook.add_fact({"killed", "person", "Whether the agent has killed them in this life."},
                    killed_fact);
}

}  // namespace labyrinth::society

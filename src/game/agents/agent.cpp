#include "game/agents/agent.hpp"

#include "game/agents/breath.hpp"
#include "game/agents/character.hpp"
#include "game/agents/life.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/sheet.hpp"
#include "game/agents/speech.hpp"
#include "game/agents/surroundings.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

constexpr size_t most_agents_shown = 40;
constexpr Duration awake_for = 30min;

void veto_hindered(Transaction& tx, Commanding& commanding) {
  if (commanding.answer || commanding.effort == Effort::mind) return;
  if (auto veto = hindrance(tx, tx.get<Agent>(tx.sender()), commanding.effort)) {
    commanding.answer = refuse(std::move(*veto));
  }
}

// Coarse, so that most commands that only look write nothing.
void note_activity(Transaction& tx, Replying& replying) {
  const auto& agent = tx.get<Agent>(replying.command.agent);
  // A sleeper who woke just as a ghost spoke would be unmasked.
  if (tx.now() - agent.last_active < 1min || replying.reply.data.find("alias")) return;
  tx.edit(agent).last_active = tx.now();
}

void list_company(Transaction& tx, ListingCompany& company) {
  const auto* agent = tx.find<Agent>(company.agent);
  if (!agent) return;
  for (const auto* other : agents_in(tx, agent->place)) company.agents.push_back(other->id);
}

void audit_agent(Transaction& tx, const Agent& agent, Findings& findings) {
  if (!tx.find<Account>(agent.id)) findings.emplace_back("has no account");
  if (!tx.find<Nature>(agent.id)) findings.emplace_back("has no nature");
  if (!can_stand(load_voxels(tx, tx.get<Place>(agent.place)), agent.position)) {
    findings.emplace_back("stands where nobody can");
  }
}

}  // namespace

void Agent::list_in(Listings& listings) const {
  constexpr Time end_of_time{0xFFFF'FFFF'FFFF};
  listings.add(by_place, place, sortable(end_of_time - last_active));
}

void Agent::show_on(std::set<Channel>& channels) const {
  channels.insert({channel_of(id), channel_of(place)});
}

std::vector<const Agent*> agents_in(Transaction& tx, const PlaceId& place) {
  return tx.query(Agent::by_place, place, {.limit = most_agents_shown});
}

bool is_awake(Transaction& tx, const Agent& agent) {
  return tx.now() - agent.last_active < awake_for;
}

void add_agents(Rulebook& rulebook) {
  rulebook.add_audit(audit_agent);
  rulebook.listen(veto_hindered);
  rulebook.listen(note_activity);
  rulebook.listen(list_company);
  add_looking(rulebook);
  add_nature(rulebook);
  add_character(rulebook);
  add_sheet(rulebook);
  add_life(rulebook);
  add_breath(rulebook);
  add_movement(rulebook);
  add_speech(rulebook);
  add_surroundings(rulebook);
  add_next_steps(rulebook);
}

}  // namespace labyrinth

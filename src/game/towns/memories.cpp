#include "game/towns/memories.hpp"

#include "base/lists.hpp"
#include "cards/card_context.hpp"
#include "game/agents/movement.hpp"
#include "game/doors/travel.hpp"
#include "game/props/handling.hpp"

namespace labyrinth {
namespace {

void enter_memory(Transaction& tx, Agent& agent, const MemoryCard& memory) {
  tx.tell(agent.id, Reply{}.say("The key turns in the air, and every door remembers where it used "
                                "to lead. This is {}.",
                                memory.name));
  if (!memory.description.empty()) tx.tell(agent.id, {.text = {memory.description}});
  tx.open<Chart>(agent.id).memory = memory.id;
  arrive(tx, agent, venue_card(tx.cards(), memory.town), {.way = Way::scene});
}

void turn_key(Transaction& tx, Used& used) {
  Agent& agent = used.agent;
  const auto& memories = tx.cards().listed<MemoryCard>("key:" + used.card.id.text);
  if (memories.empty() || !agent.alive) return;
  const auto here = std::ranges::find(memories, agent.venue, &MemoryCard::town);
  if (here == memories.end()) {
    const VenueCard& town = venue_card(tx.cards(), memories.front()->town);
    Reply reply = Reply{}.say("It will turn only in {}.", town.name);
    if (town.has_tag("town") && contains(tx.get<Chart>(agent.id).visited, town.id))
      reply.offer("Warp to " + town.name, Warp{town.id.text});
    tx.tell(agent.id, std::move(reply));
  } else if (tx.get<Chart>(agent.id).memory) {
    tx.tell(agent.id, Reply{}.say("You are in the Memory already. Going Home will end it."));
  } else {
    enter_memory(tx, agent, **here);
  }
}

void check_key(const MemoryCard& memory, const Catalogue& cards, CardContext& context) {
  const auto* key = cards.find<PropCard>(memory.key);
  if (key && !key->on_use)
    context.error("key", R"(the key's prop needs a line of "on_use", or it cannot be used)");
  if (key && (!key->bound || key->browsable || key->consumed))
    context.warn("key", R"(the key's prop should be "bound", and not "browsable" or "consumed")");
}

void check_relic(const PropCard& prop, const Catalogue& /*cards*/, CardContext& context) {
  if (prop.has_tag("relic") && (!prop.bound || prop.count))
    context.warn("tags", R"(a Relic should be "bound" and have no "count": everyone needs it)");
}

}  // namespace

std::vector<const MemoryCard*> memories_in_hand(Transaction& tx, const AgentId& agent) {
  std::vector<const MemoryCard*> memories;
  if (tx.cards().all<MemoryCard>().empty()) return memories;
  for (const auto* prop : carried_by(tx, agent)) {
    if (prop->memento) continue;
    for (const auto* memory : tx.cards().listed<MemoryCard>("key:" + prop->card.text))
      memories.push_back(memory);
  }
  return memories;
}

void add_memories(Rulebook& rulebook) {
  rulebook.vocabulary.add_check(check_key);
  rulebook.vocabulary.add_check(check_relic);
  rulebook.listen(turn_key);
}

}  // namespace labyrinth

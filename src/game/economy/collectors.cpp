#include "game/economy/collectors.hpp"

#include "game/economy/loans.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/telling.hpp"

namespace labyrinth {
namespace {

const SceneCard* draw_collector(Transaction& tx, const Agent& agent) {
  std::vector<const SceneCard*> callers;
  for (const auto* listed : tx.cards().listed<SceneCard>("tag:collector")) {
    const SceneCard* scene = scene_for(tx, agent.id, listed->id);
    if (scene->content && scene->origin.trust == Trust::host && tx.holds(scene->when, agent.id))
      callers.push_back(scene);
  }
  return callers.empty() ? nullptr : tx.dice(agent.id).pick(callers);
}

// In place of setting off, so that nobody is called on while away, fighting or in another scene.
void waylay_defaulter(Transaction& tx, Commanding& commanding) {
  if (commanding.answer || commanding.effort != Effort::travel) return;
  const Purse& purse = purse_of(tx, tx.sender());
  if (!purse.in_default || tx.now() - purse.collected_at < tx.rules<BankRules>().collector_interval)
    return;
  const auto& agent = tx.get<Agent>(tx.sender());
  const SceneCard* collector = agent.elsewhere.empty() ? draw_collector(tx, agent) : nullptr;
  if (!collector) return;
  tx.edit(purse).collected_at = tx.now();
  begin_scene(tx, tx.edit(agent), *collector);
  if (const auto* scene = tx.find<OpenScene>(agent.id)) tx.edit(*scene).locked = true;
  commanding.answer = Reply{}.say("You get about three steps.");
}

}  // namespace

void add_collectors(Rulebook& rulebook) {
  rulebook.listen(waylay_defaulter);
}

}  // namespace labyrinth

#include "game/scenes/scenes.hpp"

#include "base/lists.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/props/handling.hpp"
#include "game/scenes/browse.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/functions.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/pinned_script.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/scenes/prompt.hpp"
#include "game/scenes/sandbox.hpp"
#include "game/scenes/telling.hpp"

namespace labyrinth {
namespace {

void run_on_enter(Transaction& tx, Arrived& arrived) {
  if (const auto* open = tx.find<OpenScene>(arrived.agent.id)) {
    if (arrived.way != Way::summons) return;
    close_scene(tx, *open, Ending::abandoned);
  }
  // Venues that send agents on to each other would otherwise never stop.
  if (!arrived.venue.on_enter || !arrived.agent.alive || arrived.way == Way::hook) return;
  if (!is_welcome(tx, arrived.agent.id, arrived.venue)) return;
  begin_hook(tx, arrived.agent, SceneKind::greeting, arrived.venue, arrived.venue.on_enter);
}

void run_on_use(Transaction& tx, Used& used) {
  begin_hook(tx, used.agent, SceneKind::hook, used.card, used.card.on_use);
}

void forget_stories(Transaction& tx, Died& died) {
  if (const auto* open = tx.find<OpenScene>(died.agent.id))
    close_scene(tx, *open, Ending::abandoned);
  tx.erase<Progress>(died.agent.id);
}

double completed_fact(Transaction& tx, const AgentId& agent, std::string_view scene) {
  return contains(progress_of(tx, agent).completed, CardId(scene));
}

void audit_scene(Transaction& tx, const OpenScene& scene, Findings& findings) {
  if (scene.choices.empty()) findings.emplace_back("waits with no choices");
  if (scene.script.empty()) return;
  const auto story = pinned_story(tx, scene.script);
  const auto runner =
      story ? ink::Runner::load(*story, scene.state.content) : std::unexpected(story.error());
  if (!runner) findings.push_back("cannot go on: " + runner.error().message);
}

}  // namespace

void add_scenes(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<SceneCard>();
  rulebook.vocabulary.add_kind<DungeonCard>();
  rulebook.add_audit(audit_scene);
  rulebook.add_record<Progress>();
  rulebook.add_record<PinnedScript>();
  rulebook.listen(sweep_scripts);
  rulebook.listen(run_on_enter);
  rulebook.listen(run_on_use);
  rulebook.listen(forget_stories);
  rulebook.add_fact({"completed", "scene", "Whether the scene was finished in this life."},
                    completed_fact);
  add_browse(rulebook);
  add_prompt(rulebook);
  add_player_scenes(rulebook);
  add_sandbox(rulebook);
  add_functions(rulebook);
  add_ink_budget(rulebook);
  add_locales(rulebook);
}

}  // namespace labyrinth

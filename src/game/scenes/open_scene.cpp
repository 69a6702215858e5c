#include "game/scenes/open_scene.hpp"

#include "base/lists.hpp"
#include "game/scenes/pinned_script.hpp"

namespace labyrinth {

bool has_completed(Transaction& tx, const AgentId& agent, const CardId& card) {
  const auto* progress = tx.find<Progress>(agent);
  return progress && contains(progress->completed, card);
}

void add_completed(Transaction& tx, const AgentId& agent, const CardId& card) {
  add_once(tx.open<Progress>(agent).completed, card);
}

void close_scene(Transaction& tx, const OpenScene& scene, Ending ending) {
  if (scene.role == SceneKind::scene && (ending == Ending::finished || scene.profited)) {
    add_completed(tx, scene.id, scene.card);
    if (scene.dungeon) add_completed(tx, scene.id, scene.dungeon);
  }
  // A deck's script is shared, and stays for whoever plays it next.
  if (scene.role == SceneKind::sandbox) tx.erase<PinnedScript>(scene.script);
  tx.erase<OpenScene>(scene.id);
}

}  // namespace labyrinth

#include "game/scenes/open_scene.hpp"

#include "base/lists.hpp"
#include "game/scenes/pinned_script.hpp"
#include "game/scenes/scene_closing.hpp"

namespace labyrinth {

const Progress& progress_of(Transaction& tx, const AgentId& agent) {
  static const Progress none;
  const auto* progress = tx.find<Progress>(agent);
  return progress ? *progress : none;
}

void note_completed(Transaction& tx, const OpenScene& scene) {
  if (scene.role == SceneKind::scene) add_once(tx.open<Progress>(scene.id).completed, scene.card);
}

void close_scene(Transaction& tx, const OpenScene& scene, Ending ending) {
  tx.emit(SceneClosing{scene, ending});
  // A player's scene that was turned down would otherwise be all that `browse` found there.
  if (scene.role == SceneKind::scene &&
      (ending == Ending::finished || scene.profited || !scene.trusted)) {
    auto& progress = tx.open<Progress>(scene.id);
    scene.dungeon ? add_once(progress.spent_dungeons, scene.dungeon)
                  : add_once(progress.spent_scenes, scene.version ? scene.version : scene.card);
  }
  // A deck's script is shared, and stays for whoever plays it next.
  if (scene.script == scene.id.text) tx.erase<PinnedScript>(scene.script);
  tx.erase<OpenScene>(scene.id);
}

}  // namespace labyrinth

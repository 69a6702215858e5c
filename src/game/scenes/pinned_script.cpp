#include "game/scenes/pinned_script.hpp"

#include "game/scenes/open_scene.hpp"
#include "ink/runtime/json.hpp"

namespace labyrinth {

void pin_script(Transaction& tx, const std::string& key,
                const std::shared_ptr<const ink::Story>& story) {
  if (!tx.find<PinnedScript>(key))
    tx.put(PinnedScript{key, ink::to_pinned(*story), tx.now(), story});
}

Result<std::shared_ptr<const ink::Story>> pinned_story(Transaction& tx, std::string_view key) {
  const auto* pinned = tx.find<PinnedScript>(key);
  if (!pinned) return fail("damaged", "its script is missing");
  if (pinned->story) return pinned->story;
  auto story = ink::load_json(pinned->json);
  if (story) pinned->story = *story;
  return story;
}

void sweep_scripts(Transaction& tx, Sweeping& sweeping) {
  const Time old = tx.now() - std::chrono::days(1);
  if (old <= Time::zero()) return;
  const auto found =
      tx.query(PinnedScript::by_age, {}, {.limit = Sweeping::share, .until = sortable(old)});
  for (const auto* pinned : found) {
    if (tx.count(OpenScene::by_script, pinned->id, 1) == 0) {
      tx.erase<PinnedScript>(pinned->id);
    } else {
      tx.edit(*pinned).needed = tx.now();
    }
  }
  sweeping.unfinished |= found.size() == Sweeping::share;
}

}  // namespace labyrinth

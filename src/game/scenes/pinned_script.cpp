#include "game/scenes/pinned_script.hpp"

#include "ink/runtime/json.hpp"

namespace labyrinth {

void pin_script(Transaction& tx, const std::string& key,
                const std::shared_ptr<const ink::Story>& story) {
  if (!tx.find<PinnedScript>(key)) tx.put(PinnedScript{key, ink::to_pinned(*story), story});
}

Result<std::shared_ptr<const ink::Story>> pinned_story(Transaction& tx, std::string_view key) {
  const auto* pinned = tx.find<PinnedScript>(key);
  if (!pinned) return fail("damaged", "its script is missing");
  if (pinned->story) return pinned->story;
  auto story = ink::load_json(pinned->json);
  if (story) pinned->story = *story;
  return story;
}

}  // namespace labyrinth

#pragma once

#include "engine/sweeping.hpp"
#include "engine/transaction.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth {

/// A compiled script as it was when a scene began, so that editing its card breaks nobody's scene.
struct PinnedScript {
  static constexpr std::string_view kind = "script";
  static constexpr Index<PinnedScript> by_age{"script.age"};

  std::string id;  ///< Its hash; for what a player wrote, its reader's id.
  std::string json;
  Time needed{};  ///< When it was last known to be.

  /// Not stored: it saves reading `json` again for as long as the record is cached.
  mutable std::shared_ptr<const ink::Story> story;

  void list_in(Listings& listings) const { listings.add(by_age, {}, sortable(needed)); }
};
LABYRINTH_FIELDS(PinnedScript, id, json, needed)

/// Stores the story under `key`, unless one is there already.
void pin_script(Transaction& tx, const std::string& key,
                const std::shared_ptr<const ink::Story>& story);

Result<std::shared_ptr<const ink::Story>> pinned_story(Transaction& tx, std::string_view key);

/// Erases the scripts that no scene is playing, a day after they were last needed.
void sweep_scripts(Transaction& tx, Sweeping& sweeping);

}  // namespace labyrinth

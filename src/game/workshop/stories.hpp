#pragma once

#include "game/accounts/accounts.hpp"

namespace labyrinth::workshop {

/// A story kept for friends to play. It has no effect on the world.
struct SharedStory {
  static constexpr std::string_view kind = "shared_story";
  static constexpr Index<SharedStory> by_author{"shared_story.author"};
  static constexpr size_t most_kept = 10;

  std::string id;
  AgentId author;
  std::string title;
  Time at{};
  bool hidden = false;

  void list_in(Listings& listings) const { listings.add(by_author, author); }
};
LABYRINTH_FIELDS(SharedStory, id, author, title, at, hidden)

std::vector<const SharedStory*> stories_by(Transaction& tx, const AgentId& author);
void erase_story(Transaction& tx, const SharedStory& story);

}  // namespace labyrinth::workshop

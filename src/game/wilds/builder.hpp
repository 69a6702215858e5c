#pragma once

#include "game/agents/agent.hpp"
#include "game/wilds/build_card.hpp"

namespace labyrinth {

/// From material to amount.
using Materials = std::map<std::string, int>;

/// What an account has dug and drawn. It outlasts death, as a grove does.
struct Builder {
  static constexpr std::string_view kind = "builder";
  static constexpr size_t most_sketches = 20;

  AgentId id;
  Materials stock;     ///< Below zero only after a moderator has put back what was dug and spent.
  int first_work = 0;  ///< With `next_work`: the numbers of the works that can be undone.
  int next_work = 0;
  std::optional<Point> grove;
  std::vector<std::string> sketches;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Builder, id, stock, first_work, next_work, grove, sketches)

/// The agent's record, or an empty one.
inline const Builder& builder_of(Transaction& tx, const AgentId& agent) {
  static const Builder novice;
  const auto* builder = tx.find<Builder>(agent);
  return builder ? *builder : novice;
}

inline int amount_of(const Materials& materials, const std::string& material) {
  const auto found = materials.find(material);
  return found == materials.end() ? 0 : found->second;
}

}  // namespace labyrinth

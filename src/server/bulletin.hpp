#pragma once

#include "base/crypto.hpp"
#include "base/result.hpp"
#include "engine/changes.hpp"
#include "engine/news.hpp"

namespace labyrinth {

/// What one node tells the others after each commit, and every second.
struct NodeBulletin {
  std::string node;
  uint64_t number = 0;  ///< One more than its last, unless something went untold.
  Time clock{};
  StoreChanges changes;
  News news;
};

/// Signed with a key that comes from the world's secret, so that only its nodes are believed.
std::string seal_bulletin(const NodeBulletin& bulletin, const Digest& secret);
std::optional<NodeBulletin> open_bulletin(std::string_view message, const Digest& secret);

/// A NATS subject of this world's own.
std::string bulletin_subject(const Digest& secret);

}  // namespace labyrinth

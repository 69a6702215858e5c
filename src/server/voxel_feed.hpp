#pragma once

#include <set>

#include "game/places/scenery.hpp"

namespace labyrinth {

/// Turns what an agent perceives, again and again, into `voxels` messages that say only what is
/// new.
class VoxelFeed {
 public:
  static constexpr size_t most_versions_kept = 1024;

  /// `kept` are the versions of chunks that the client has from earlier.
  explicit VoxelFeed(std::set<std::string> kept = {}) : kept_(std::move(kept)) {}

  /// Nothing if the client knows it all.
  std::optional<std::string> update(const Catalogue& cards, const Scenery& scenery);

  /// A chunk that needs nothing else to be understood, so that equal chunks have equal versions.
  struct Content {
    std::vector<std::string> palette;  ///< In order of appearance.
    std::string indices;

    bool operator==(const Content&) const = default;
  };

 private:
  Value describe(const Content& content, const Content* before) const;

  std::set<std::string> kept_;
  std::set<std::string> described_;
  std::optional<std::string> place_;
  Point origin_;
  std::map<Cell, Content> held_;
};

}  // namespace labyrinth

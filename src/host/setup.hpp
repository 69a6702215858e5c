#pragma once

#include "cards/distribution.hpp"
#include "host/charter.hpp"
#include "host/world.hpp"

namespace labyrinth {

/// All that a world needs before its store is touched.
struct Setup {
  Charter charter;
  std::shared_ptr<const Catalogue> catalogue;

  /// The game's rules on these cards.
  Setting setting() const;
};

/// Applies a host's options to what a world remembers, if anything, and loads its cards.
Result<Setup> set_up(const std::optional<Charter>& remembered, const WorldOptions& options,
                     Diagnostics& out, const DeckSwitches& switches = {});

/// The distribution that `options` name, or else the default one.
Result<Distribution> chosen_distribution(const WorldOptions& options);

}  // namespace labyrinth

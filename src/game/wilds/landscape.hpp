#pragma once

#include "game/wilds/region.hpp"

namespace labyrinth {

/// Where an agent is in the Wilds, in words.
struct Locality {
  const BiomeCard& biome;
  std::string name;
  std::string description;
};

Locality locality_of(Transaction& tx, const Agent& agent);

/// What `look` and `examine` say of the Wilds, and what there is to do there.
void add_landscape(Rulebook& rulebook);

}  // namespace labyrinth

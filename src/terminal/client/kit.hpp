#pragma once

#include "terminal/client/world_view.hpp"

namespace labyrinth::terminal {

/// A place on a climber's body, or a prop in the pack.
struct KitPlace {
  std::string slot;                   ///< Empty in the pack.
  const CarriedProp* prop = nullptr;  ///< None if the slot is empty.
};

/// Every slot, and then all else that is carried.
std::vector<KitPlace> kit_in(const WorldView& view);

/// Such as "Weapon: rivet gun, 80% whole".
std::string kit_label(const KitPlace& place);

}  // namespace labyrinth::terminal

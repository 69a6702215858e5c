#pragma once

#include "game/scenes/open_scene.hpp"

namespace labyrinth {

/// A player has picked one of a scene's choices, counted from 0. A listener may pick another.
struct Choosing {
  const OpenScene& scene;
  size_t choice;
};

}  // namespace labyrinth

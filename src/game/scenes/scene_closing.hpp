#pragma once

#include "game/scenes/open_scene.hpp"

namespace labyrinth {

/// The agent is about to be out of a story, however that came about.
struct SceneClosing {
  const OpenScene& scene;
  Ending ending;
};

}  // namespace labyrinth

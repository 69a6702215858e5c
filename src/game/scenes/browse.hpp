#pragma once

#include "engine/rulebook.hpp"
#include "game/scenes/scene_card.hpp"

namespace labyrinth {

/// Asks whether `browse` may come upon a scene. A system that starts it by other means claims it.
struct FindingScene {
  const SceneCard& scene;
  bool claimed = false;
};

void add_browse(Rulebook& rulebook);

}  // namespace labyrinth

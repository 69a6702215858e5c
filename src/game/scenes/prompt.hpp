#pragma once

#include "game/scenes/open_scene.hpp"

// An open scene as players see it and answer it.
namespace labyrinth {

/// The present passage, with `data.scene`.
Reply scene_passage(const OpenScene& scene);

/// No text; `data.scene` says that it has ended.
Reply scene_ended(const OpenScene& scene);

void add_prompt(Rulebook& rulebook);

}  // namespace labyrinth

#pragma once

#include "game/scenes/open_scene.hpp"

// An open scene as players see it and answer it.
namespace labyrinth {

struct Choose {
  static constexpr std::string_view verb = "choose";
  int choice = 0;
};
LABYRINTH_FIELDS(Choose, choice)

/// The present passage, with `data.scene`.
Reply scene_passage(const OpenScene& scene);

/// No text; `data.scene` says that it has ended.
Reply scene_ended(const OpenScene& scene);

void add_prompt(Rulebook& rulebook);

}  // namespace labyrinth

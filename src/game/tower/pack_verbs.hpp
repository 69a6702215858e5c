#pragma once

#include "game/tower/ascent.hpp"

namespace labyrinth::climbing {

/// The `inventory` part of a view.
SharedJson kit_view(const Ascent& ascent);

Reply show_part(const Ascent& ascent, const Part& part);

/// `props`, `take`, `drop`, `use`, `wear` and `remove`, in a climb.
void add_pack_verbs(Rulebook& rulebook);

}  // namespace labyrinth::climbing

#pragma once

#include "game/props/prop.hpp"
#include "game/tower/ascent.hpp"

// The seals, and the Relics that open them. `plans` names a cycle's Tower.
namespace labyrinth::climbing {

std::span<const OpenedSeal> seals_opened(Transaction& tx, const AgentId& agent,
                                         std::string_view plans);

/// Those carried that no seal has had.
std::vector<const Prop*> unused_relics(Transaction& tx, const AgentId& agent,
                                       std::string_view plans);

/// Whether this floor's exits are closed, since no member of the climb has opened its seal.
bool is_sealed(Ascent& ascent);

/// Whether they are, and the hero has no Relic that would do.
bool is_barred(Ascent& ascent);

/// Uses up a Relic. The hero is not barred.
void open_seal(Ascent& ascent);

}  // namespace labyrinth::climbing

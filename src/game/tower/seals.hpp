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

/// One that the seal of this depth asks, and the agent cannot yet answer.
const QuestionCard* open_question(Transaction& tx, const AgentId& agent, int depth);

/// Whether this floor's exits are closed, since no member of the climb has opened its seal.
bool is_sealed(Ascent& ascent);

/// Whether they are, and the hero has no Relic that would do, or no answer.
bool is_barred(Ascent& ascent);

/// What the seal of a sealed floor still wants of the hero.
std::string seals_demand(Ascent& ascent);

/// Uses up a Relic. The hero is not barred.
void open_seal(Ascent& ascent);

}  // namespace labyrinth::climbing

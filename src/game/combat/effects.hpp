#pragma once

#include "game/combat/battle.hpp"

namespace labyrinth {

/// Whether it happens once to the user, rather than to each who is reached.
bool falls_on_user(const Effect& effect);

void apply_effect(Battle& battle, Fighter& user, Fighter& target, const Effect& effect);

void afflict(Battle& battle, const Fighter& user, Fighter& target, EffectKind kind, int turns);
void start_cooldown(Battle& battle, Fighter& user, const Move& move);

/// Puts a fighter on a cell, and lets the ground there have its way.
void set_down(Battle& battle, Fighter& fighter, Point point);

/// Such as "burning". Empty for what is not shown.
std::string_view affliction_in_words(EffectKind kind);

}  // namespace labyrinth

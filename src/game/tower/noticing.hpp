#pragma once

#include "game/tower/ascent.hpp"

// What a climber learns by seeing things, and by stepping on them.
namespace labyrinth::climbing {

/// Remembers the cells in sight, and remarks on whatever among them is new.
void notice_what_is_in_sight(Ascent& ascent);

bool knows_of(Ascent& ascent, const Feature& feature);

/// Where an exit leads, or `???`.
std::string exit_label(const Ascent& ascent, const KnownExit& known);
const FloorExit& exit_at(const FloorPlan& plan, Point point);

void reveal_exits(Ascent& ascent);
/// The present timeline, with its exits.
void reveal_floor(Ascent& ascent);

/// Teaches a piece of the Tower's lore that belongs here. False if none is left.
bool tell_some_lore(Ascent& ascent);
void tell_the_watchs_story(Ascent& ascent);

/// A creature that fights for the hero. False if there is no room.
bool befriend(Ascent& ascent, const CreatureCard& card);

}  // namespace labyrinth::climbing

#pragma once

#include "game/combat/battle.hpp"

// What the hero is told once a command's turns are over.
namespace labyrinth {

/// The hero or an ally has felled a creature.
struct Slew {
  const AgentId& agent;
  const CreatureCard& card;
  int times = 0;  ///< Of this kind, in all the account's lives.
};

/// Notes the kinds in view, and tells the trick of any that is new to the account.
void meet_creatures(Battle& battle);

/// Says `text`, unless the account has had the hint with this name.
void hint_once(Battle& battle, const std::string& name, std::string text);

/// Counts the kill and emits Slew. Gives the count.
int note_victory(Battle& battle, const CreatureCard& card);

/// The battle's lines as paragraphs, before those of `reply`, and its effects and steps as data.
Reply narrate(Battle& battle, Reply reply);

/// Whether the hero's strategy would find anything to do about this foe.
bool can_get_at(Battle& battle, Fighter& foe);

bool is_badly_hurt(const Battle& battle);

/// What the hero might do about the foes that are hunting them, the wisest first.
void offer_fighting(Battle& battle, Reply& reply);

}  // namespace labyrinth

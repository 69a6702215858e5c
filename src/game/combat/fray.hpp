#pragma once

#include "engine/record.hpp"
#include "game/combat/combat_cards.hpp"
#include "space/geometry.hpp"

namespace labyrinth {

/// A fray's clock counts hundredths of a turn.
inline constexpr int one_turn = 100;

struct Affliction {
  EffectKind kind = EffectKind::stun;
  int64_t until = 0;
};
LABYRINTH_FIELDS(Affliction, kind, until)

struct Recharge {
  std::string move;
  int64_t until = 0;
};
LABYRINTH_FIELDS(Recharge, move, until)

/// A blow that falls on this point at its maker's next turn.
struct Windup : Point {
  std::string move;
};
LABYRINTH_FIELDS_AFTER(Windup, Point, move)

/// A creature, or an agent's body, as a fight leaves it.
struct Actor : Point {
  int id = 0;  ///< From 1 for a creature.
  CardId card;
  int wounds = 0;
  int64_t due = 0;  ///< When it next acts.
  Mood mood = Mood::patrolling;
  std::optional<bool> ally;  ///< False for a peaceful one that has been provoked.
  std::optional<Point> goal;
  std::optional<Windup> windup;
  std::optional<CardId> loot;  ///< What it has stolen.
  std::vector<Affliction> afflictions;
  std::vector<Recharge> recharges;

  Point point() const { return {x, y}; }
  void move_to(Point to) { static_cast<Point&>(*this) = to; }
  bool is_ally() const { return ally.value_or(false); }

  /// Carries it to another clock, on which it next acts at `time`.
  void set_due(int64_t time) {
    for (auto& each : afflictions) each.until += time - due;
    for (auto& each : recharges) each.until += time - due;
    due = time;
  }
};
LABYRINTH_FIELDS_AFTER(Actor, Point, id, card, wounds, due, mood, ally, goal, windup, loot,
                       afflictions, recharges)

/// The creatures of one place, or of one timeline of a floor, and their clock.
struct Fray {
  static constexpr std::string_view kind = "fray";
  static constexpr size_t most_creatures = 24;

  std::string id;     ///< Also the channel on which it is seen.
  int64_t clock = 0;  ///< The most that any agent has spent here.
  int last_id = 0;
  Time stirred{};  ///< When it was last stocked or cleared.
  std::vector<Actor> creatures;

  void show_on(std::set<Channel>& channels) const { channels.insert(id); }
};
LABYRINTH_FIELDS(Fray, id, clock, last_id, stirred, creatures)

/// What an account has learned of fighting, in all its lives.
struct Bestiary {
  static constexpr std::string_view kind = "bestiary";

  AgentId id;
  std::map<CardId, int> slain;  ///< Every kind that was ever seen has an entry.
  CardId strategy;
  std::vector<std::string> hints;  ///< Those that have been given.
};
LABYRINTH_FIELDS(Bestiary, id, slain, strategy, hints)

}  // namespace labyrinth

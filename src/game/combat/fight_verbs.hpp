#pragma once

#include "game/combat/battle.hpp"

// The verbs of a fight, which are the same in a venue and in a climb.
namespace labyrinth {

struct Fight {
  static constexpr std::string_view verb = "fight";
  std::optional<std::string> strategy;  ///< Or a creature to pick a fight with.
};
LABYRINTH_FIELDS(Fight, strategy)

struct Attack {
  static constexpr std::string_view verb = "attack";
  std::optional<std::string> target;
};
LABYRINTH_FIELDS(Attack, target)

struct Counter {
  static constexpr std::string_view verb = "counter";
};
LABYRINTH_NO_FIELDS(Counter)

struct Special {
  static constexpr std::string_view verb = "special";
  std::optional<std::string> name;
  std::optional<std::string> target;
};
LABYRINTH_FIELDS(Special, name, target)

struct CallDaemon {
  static constexpr std::string_view verb = "daemon";
  std::optional<std::string> target;
};
LABYRINTH_FIELDS(CallDaemon, target)

struct Wait {
  static constexpr std::string_view verb = "wait";
};
LABYRINTH_NO_FIELDS(Wait)

struct Shift {
  static constexpr std::string_view verb = "shift";
  int timeline = 0;
};
LABYRINTH_FIELDS(Shift, timeline)

struct ListFoes {
  static constexpr std::string_view verb = "foes";
};
LABYRINTH_NO_FIELDS(ListFoes)

/// Why an autonomous verb gave the turn back.
enum class Stopped { danger, hurt, choice, swap, exit, terminal, event, new_, done, tired };
LABYRINTH_ENUM(Stopped, danger, hurt, choice, swap, exit, terminal, event, new_, done, tired)

struct StoppedData {
  Stopped stopped = Stopped::done;
};
LABYRINTH_FIELDS(StoppedData, stopped)

Reply obey(Battle& battle, const Fight& args);
Reply obey(Battle& battle, const Attack& args);
Reply obey(Battle& battle, const Counter& args);
Reply obey(Battle& battle, const Special& args);
Reply obey(Battle& battle, const CallDaemon& args);
Reply obey(Battle& battle, const Wait& args);
Reply obey(Battle& battle, const Shift& args);
Reply obey(Battle& battle, const ListFoes& args);

/// Whether a strategy of flight has brought the hero to a way out.
bool has_got_away(Battle& battle, const StrategyCard& strategy);

/// A step, or an attack on a foe that is in the way.
Reply step_or_strike(Battle& battle, Direction direction);

/// One that is in view, by number or name.
Result<Fighter*> find_creature(Battle& battle, std::string_view text);

}  // namespace labyrinth

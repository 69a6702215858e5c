#pragma once

#include <deque>

#include "bots/residents_mind.hpp"
#include "engine/engine.hpp"

namespace labyrinth {

/// The bots that a live server keeps about, as many as the rule `bots` says. They play at a
/// stroll, and only while people do, so they cannot use up a world in its players' absence.
class Residents {
 public:
  /// It must outlive the engine's answers.
  explicit Residents(Engine& engine);

  /// Sends the commands that are due by the engine's clock.
  void tick();

 private:
  struct Lodger {
    Resident mind;
    AgentId agent;
    Time due{};
    bool busy = false;
  };

  void move_in(Lodger& lodger);
  void play(Lodger& lodger);

  Engine& engine_;
  Dice dice_;
  std::deque<Lodger> lodgers_;
  uint64_t commands_seen_;  ///< Their own count as seen at once, so any more are people's.
  Time people_until_{};
};

}  // namespace labyrinth

#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Each is from 1 to 9, and together they make 30.
struct Attributes {
  int strength = 5;
  int armor = 5;
  int finesse = 5;
  int critical = 5;
  int intelligence = 5;
  int stamina = 5;

  /// By name, in any case.
  Result<int> named(std::string_view name) const;
};
LABYRINTH_FIELDS(Attributes, strength, armor, finesse, critical, intelligence, stamina)

struct DaemonCard : Card {
  static constexpr std::string_view kind = "daemon", folder = "daemons";

  std::string temperament;
  std::string special;
  std::vector<std::string> remarks;
};
LABYRINTH_FIELDS_AFTER(DaemonCard, Card, temperament, special, remarks)

enum class Planet { alpha, earth, mars };
LABYRINTH_ENUM(Planet, alpha, earth, mars)

enum class Team { bunnies, kittens, puppies, crocs };
LABYRINTH_ENUM(Team, bunnies, kittens, puppies, crocs)

std::string name_of(Planet planet);
std::string name_of(Team team);

/// What an account's identity fixes for good. It is stored, so that no new deck changes it.
struct Nature {
  static constexpr std::string_view kind = "nature";

  AgentId id;
  Attributes attributes;
  CardId daemon;  ///< Empty if the world had no daemon cards.
  std::string daemon_name;
  std::string ghost;
  Team team = Team::bunnies;
  Planet planet = Planet::alpha;
  std::string color;
  std::string face;
};
LABYRINTH_FIELDS(Nature, id, attributes, daemon, daemon_name, ghost, team, planet, color, face)

Nature nature_of(Transaction& tx, const Account& account);

/// How a new life's body looks and sounds, such as "lanky, with a voice like rain on a roof".
std::string draw_bearing(Dice& dice);

void add_nature(Rulebook& rulebook);

}  // namespace labyrinth

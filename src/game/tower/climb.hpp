#pragma once

#include "game/agents/agent.hpp"
#include "game/combat/fray.hpp"
#include "game/floors/floor_plan.hpp"
#include "game/tower/climb_cards.hpp"

// What a climb stores. It is cut small, so that a step writes little.
namespace labyrinth::climbing {

enum class Stakes {
  life,  ///< The Tower itself.
  dream,
  none,  ///< A solo distribution's game.
};
LABYRINTH_ENUM(Stakes, life, dream, none)

/// One instance of a tower, which its members share.
struct Climb {
  static constexpr std::string_view kind = "climb";

  std::string id;
  CardId tower;
  Stakes stakes = Stakes::life;
  std::string plans;  ///< Seeds its floors. The Tower's are the same for a whole cycle.
  std::string seed;   ///< Seeds its creatures and finds.
  std::string board;  ///< Where it will be ranked, if anywhere.
  std::vector<AgentId> members;
  std::map<CardId, int> looks;  ///< Of its potions.
};
LABYRINTH_FIELDS(Climb, id, tower, stakes, plans, seed, board, members, looks)

/// An agent in a climb. Its kit, tally and bearings have the same key.
struct Climber {
  static constexpr std::string_view kind = "climber";

  std::string id;
  AgentId agent;
  std::string climb;
  FloorAddress floor;
  int timeline = 1;
  Actor body;
  int turn = 0;
  int energy = 0;
  int heat = 0;
  bool starved = false;  ///< Its energy ran out, and has not yet half come back.
  bool suspended = false;
  std::string warned;  ///< The danger that the last command was questioned for.

  void show_on(std::set<Channel>& channels) const;
};
LABYRINTH_FIELDS(Climber, id, agent, climb, floor, timeline, body, turn, energy, heat, starved,
                 suspended, warned)

/// A part or a consumable that a climber has.
struct Part {
  int id = 0;
  CardId card;
  int damage = 0;
  bool fitted = false;
};
LABYRINTH_FIELDS(Part, id, card, damage, fitted)

/// A choice that waits: among boons or, if there are none, of a new slot.
struct Decision {
  std::vector<CardId> boons;
};
LABYRINTH_FIELDS(Decision, boons)

struct Kit {
  static constexpr std::string_view kind = "kit";

  std::string id;
  std::vector<Part> parts;
  int last_id = 0;
  std::vector<Slot> slots;
  int evolutions = 0;
  int level = 1;
  int experience = 0;
  std::vector<CardId> boons;
  std::vector<CardId> tonics;  ///< Consumables whose good, or harm, lasts.
  std::vector<CardId> known;   ///< Potions.
  std::vector<Decision> decisions;
  int decided = 0;
};
LABYRINTH_FIELDS(Kit, id, parts, last_id, slots, evolutions, level, experience, boons, tonics,
                 known, decisions, decided)

/// What a climber has done, for their score and their record.
struct Tally {
  static constexpr std::string_view kind = "tally";

  std::string id;
  std::vector<FloorAddress> route;
  std::map<CardId, int> kills;
  int discoveries = 0;
};
LABYRINTH_FIELDS(Tally, id, route, kills, discoveries)

/// The last few things that befell a climber, for the screen that tells how they fell.
struct Recollection {
  static constexpr std::string_view kind = "recollection";

  std::string id;
  std::vector<std::string> turns;
};
LABYRINTH_FIELDS(Recollection, id, turns)

struct StoredFloor {
  static constexpr std::string_view kind = "floor";

  std::string id;
  FloorPlan plan;
  CardId zone;
  int level = 1;
  bool sealed = false;
};
LABYRINTH_FIELDS(StoredFloor, id, plan, zone, level, sealed)

enum class FeatureKind { exit, sign, terminal, lore, event, cage, rift };
LABYRINTH_ENUM(FeatureKind, exit, sign, terminal, lore, event, cage, rift)

struct Feature : Point {
  FeatureKind kind = FeatureKind::sign;
  int timeline = 0;  ///< With 0 it is in all of them.
  CardId card;       ///< The scene of an event, or the creature in a cage.
  int uses = 0;      ///< What a terminal has left.

  Point point() const { return {x, y}; }
  bool is_in(int present) const { return timeline == 0 || timeline == present; }
};
LABYRINTH_FIELDS_AFTER(Feature, Point, kind, timeline, card, uses)

/// What one climb has on a floor, beyond its plan.
struct Landing {
  static constexpr std::string_view kind = "landing";

  std::string id;
  std::vector<Feature> features;
};
LABYRINTH_FIELDS(Landing, id, features)

struct Warden {
  static constexpr std::string_view kind = "warden";

  std::string id;
  int alert = 0;
  int squads = 0;
};
LABYRINTH_FIELDS(Warden, id, alert, squads)

struct Find : Point {
  CardId card;
  int damage = 0;
  bool passed = false;  ///< Dropped or declined, so that nobody picks it up unasked.

  Point point() const { return {x, y}; }
};
LABYRINTH_FIELDS_AFTER(Find, Point, card, damage, passed)

/// What lies about in one timeline. It has the key of that timeline's fray.
struct Litter {
  static constexpr std::string_view kind = "litter";
  static constexpr size_t most_finds = 60;

  std::string id;
  std::vector<Find> finds;
  std::vector<Point> broken;  ///< Furniture.

  void show_on(std::set<Channel>& channels) const { channels.insert(id); }
};
LABYRINTH_FIELDS(Litter, id, finds, broken)

struct OpenedSeal {
  int depth = 0;
  CardId relic;
};
LABYRINTH_FIELDS(OpenedSeal, depth, relic)

/// What an account keeps from all its climbs.
struct Mastery {
  static constexpr std::string_view kind = "mastery";

  AgentId id;
  int deepest = 0;
  std::vector<CardId> branches;
  std::vector<CardId> endings;
  std::string sealed_plans;  ///< The tower, in its cycle, whose seals these are.
  std::vector<OpenedSeal> seals;
  std::string finished_plans;  ///< The last in which it met an ending.
  std::string last_dream;      ///< Its board.
  bool dozed = false;
};
LABYRINTH_FIELDS(Mastery, id, deepest, branches, endings, sealed_plans, seals, finished_plans,
                 last_dream, dozed)

const Mastery& mastery_of(Transaction& tx, const AgentId& agent);

/// An agent may dream while their climb is suspended, so each has its own key.
std::string climber_key(const AgentId& agent, bool dream);

/// Null unless the agent is climbing, or dreaming, now.
const Climber* active_climber(Transaction& tx, const AgentId& agent);

std::string address_key(const FloorAddress& address);
std::string plan_key(const Climb& climb, const FloorAddress& address);
std::string landing_key(std::string_view climb, const FloorAddress& address);
std::string fray_key(std::string_view climb, const FloorAddress& address, int timeline);

/// Such as "Factory" or "The Glasshouse".
std::string floor_name(const Catalogue& cards, const CardId& tower, const FloorAddress& address);

/// The card, or one with no floors while its deck is away.
const TowerCard& tower_card(const Catalogue& cards, const CardId& id);

void add_climb_records(Rulebook& rulebook);

}  // namespace labyrinth::climbing

#pragma once

#include "cards/card.hpp"
#include "cards/formula.hpp"

namespace labyrinth {

enum class EffectKind {
  // These last for some turns.
  stun,
  slow,
  haste,
  burn,
  root,
  blind,
  frighten,
  confuse,
  weaken,
  enrage,
  shield,
  hide,
  mend,
  counter,
  steady,
  // These happen at once.
  heal,
  hurt,
  drain,
  push,
  pull,
  blink,
  shout,
  leap,
  swap,
  sleep,
  cleanse,
  split,
  perish,
  charm,
  summon,
  // These need a climb.
  charge,
  sap,
  cool,
  scorch,
  repair,
  corrode,
  calm,
  alarm,
  steal,
  shunt,
  reveal,
  identify,
};
LABYRINTH_ENUM(EffectKind, stun, slow, haste, burn, root, blind, frighten, confuse, weaken, enrage,
               shield, hide, mend, counter, steady, heal, hurt, drain, push, pull, blink, shout,
               leap, swap, sleep, cleanse, split, perish, charm, summon, charge, sap, cool, scorch,
               repair, corrode, calm, alarm, steal, shunt, reveal, identify)

constexpr bool is_lasting(EffectKind kind) {
  return kind <= EffectKind::steady;
}

struct Effect {
  EffectKind kind = EffectKind::stun;
  int amount = 1;
  double chance = 100;
  CardId card;
  bool self = false;  ///< It falls on the user, whatever the power hits.
};
LABYRINTH_FIELDS(Effect, kind, amount, chance, card, self)

enum class Aim { foe, self, friend_ };
LABYRINTH_ENUM(Aim, foe, self, friend_)

enum class Area { one, line, burst };
LABYRINTH_ENUM(Area, one, line, burst)

/// An attack, a special, a spell or a potion: all that one action can do in a fight.
struct Power {
  static constexpr int longest_reach = 12;

  std::string name;
  std::string verb = "strike";
  Aim aim = Aim::foe;
  int reach = 1;
  Area area = Area::one;
  int radius = 1;
  int damage = 0;
  int accuracy = 0;
  bool magical = false;
  bool piercing = false;
  int windup = 0;
  int cooldown = 0;
  int time = 100;
  int noise = 4;
  int energy = 0;
  int heat = 0;
  Formula when;
  std::vector<Effect> effects;

  /// Whether it is turned on others, rather than done for someone's good.
  bool is_hostile() const { return aim == Aim::foe || (aim == Aim::self && area == Area::burst); }
  bool has(EffectKind kind) const;

  void prepare(CardContext& context, const std::string& field, const std::string& card_name);
  void check(const Catalogue& cards, CardContext& context, const std::string& field) const;
};
LABYRINTH_FIELDS(Power, name, verb, aim, reach, area, radius, damage, accuracy, magical, piercing,
                 windup, cooldown, time, noise, energy, heat, when, effects)

enum class Quirk {
  flies,
  swims,
  still,
  erratic,
  blind,
  deaf,
  keen,
  unseen,
  pack,
  ambush,
  fireproof,
  warded,
  steadfast,
  shifts,
  senses,
  quick_shift,
  quiet_shift,
  scavenger,
};
LABYRINTH_ENUM(Quirk, flies, swims, still, erratic, blind, deaf, keen, unseen, pack, ambush,
               fireproof, warded, steadfast, shifts, senses, quick_shift, quiet_shift, scavenger)

/// A fighter's figures, or what something adds to them.
struct Stats {
  int health = 0;
  int strength = 0;
  int armor = 0;
  int finesse = 0;
  int critical = 0;
  int intelligence = 0;
  int accuracy = 0;
  int speed = 0;
  int sight = 0;
  int stealth = 0;
  int energy = 0;
  int storage = 0;
  int cooling = 0;
  int support = 0;
  int hacking = 0;

  Stats& operator+=(const Stats& other);
};
LABYRINTH_FIELDS(Stats, health, strength, armor, finesse, critical, intelligence, accuracy, speed,
                 sight, stealth, energy, storage, cooling, support, hacking)

enum class MoveRole {
  attack,
  special,
  daemon,
  prop,
  on_hurt,
  on_death,
  on_notice,
  on_kill,
  on_shift
};
LABYRINTH_ENUM(MoveRole, attack, special, daemon, prop, on_hurt, on_death, on_notice, on_kill,
               on_shift)

/// A power as one fighter has it.
struct Move {
  std::string key;  ///< One word, by which commands and cooldowns name it.
  MoveRole role = MoveRole::special;
  const Power* power = nullptr;
  CardId spends;                       ///< A prop or consumable that using it uses up.
  std::shared_ptr<const Power> owned;  ///< Keeps alive a power that is on no card.

  static Move owning(std::string key, MoveRole role, Power power);
  bool is_chosen() const { return role >= MoveRole::special && role <= MoveRole::prop; }
};

/// All that a fighter can do.
struct Prowess {
  Stats stats;
  uint32_t quirks = 0;
  std::vector<Move> moves;

  bool has(Quirk quirk) const { return quirks >> static_cast<int>(quirk) & 1U; }
  void add(std::span<const Quirk> more);
  const Move* move(std::string_view key) const;
};

}  // namespace labyrinth

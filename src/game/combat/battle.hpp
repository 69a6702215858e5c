#pragma once

#include <deque>

#include "engine/transaction.hpp"
#include "game/combat/fray.hpp"
#include "game/combat/ground.hpp"
#include "space/distance_map.hpp"

namespace labyrinth {

/// An actor with all that its cards give it.
struct Fighter : Actor {
  const Prowess* prowess = nullptr;
  const CreatureCard* creature = nullptr;  ///< Null for an agent.
  std::string name;                        ///< Of an agent other than the hero.

  const Stats& stats() const { return prowess->stats; }
  bool is(Quirk quirk) const { return prowess->has(quirk); }
  int health() const { return stats().health - wounds; }
  double health_share() const { return std::max(0.0, 1.0 * health() / stats().health); }
  bool stands() const { return health() > 0; }
};

/// One action, whether a player's or a creature's.
struct Deed {
  enum class Kind { wait, step, attack, counter, special, shift };

  Kind kind = Kind::wait;
  Direction direction = Direction::north;
  Fighter* target = nullptr;
  const Move* move = nullptr;
  int timeline = 0;
};

enum class FlashKind { hit, miss, burst, heal, fall, shift };
LABYRINTH_ENUM(FlashKind, hit, miss, burst, heal, fall, shift)

/// Something for a client to animate.
struct Flash {
  FlashKind kind = FlashKind::hit;
  Point from;
  Point to;
  std::optional<int> amount;
};
LABYRINTH_FIELDS(Flash, kind, from, to, amount)

struct BattleLine {
  std::string text;
  bool routine = false;  ///< Left out where many turns are summed up.
  int turn = 0;
};

/// A fray as one agent, the hero, meets it during one command. No other agent is harmed in it, save
/// a rival. What differs between a venue and a climb is left to the classes that derive from it.
class Battle {
 public:
  Battle(Transaction& transaction, AgentId hero_id) : tx(transaction), agent(std::move(hero_id)) {
    fighters.emplace_back().prowess = &prowess;
  }
  Battle(const Battle&) = delete;
  virtual ~Battle() = default;

  Fighter& hero() { return fighters.front(); }
  const Fighter& hero() const { return fighters.front(); }
  bool is_hero(const Fighter& fighter) const { return &fighter == &hero(); }
  Dice& dice();

  /// Takes the place of any creatures there were, and brings the hero on to the fray's clock.
  void join(const Fray& fray);
  void store(Fray& fray);

  /// On the nearest free cell. Null if there is none, or the fray is full.
  Fighter* spawn(const CreatureCard& card, Point near, Mood mood);
  std::optional<Point> free_cell_near(Point near, int radius = 3);
  Fighter* fighter_at(Point point);
  Fighter* fighter_numbered(int id);

  bool has(const Fighter& fighter, EffectKind kind) const;
  /// Turns until the move is ready.
  int wait_for(const Fighter& fighter, const Move& move) const;
  bool are_foes(const Fighter& one, const Fighter& other) const;

  /// After the hero or the ground has changed.
  void look_about();
  bool hero_sees(const Fighter& fighter) const;
  /// The creatures that the hero perceives, nearest first.
  std::vector<Fighter*> in_view();
  const DistanceMap& ways_to(Point goal);
  void forget_ways() { ways_.clear(); }

  std::string name_of(const Fighter& fighter) const;
  /// Such as "The rat bites" or "You bite".
  std::string does(const Fighter& fighter, std::string_view verb) const;
  void say(std::string text, bool routine = false);
  /// Says and shows only what the hero perceives.
  void say_of(const Fighter& fighter, std::string text, bool routine = false);
  void flash(Flash shown);

  /// Writes back what has changed, and adds to `reply` what happened and what might come next.
  virtual Reply conclude(Reply reply) = 0;

  /// How much of a blow reaches the hero's health, and how much does on average.
  virtual int absorb(int damage) { return damage; }
  virtual double exposure() const { return 1; }
  virtual Result<> afford(const Power& /*power*/) const { return {}; }
  virtual void pay_for(const Move& /*move*/) {}
  virtual void climb_effect(Fighter& /*user*/, Fighter& /*target*/, const Effect& /*effect*/) {}
  virtual void fell(Fighter& /*victim*/, const Fighter* /*killer*/) {}
  virtual void heard(int /*noise*/) {}
  virtual void blasted(std::span<const Point> /*cells*/) {}
  virtual void hero_moved() {}
  /// For each whole turn of the hero's, and then once when all have acted.
  virtual void turn_passed() {}
  virtual void settle() {}
  /// Cells from which the hero can leave.
  virtual std::vector<Point> ways_out() { return {}; }
  /// Where the hero knows it is safe to walk.
  virtual BitGrid known_ground() { return ground.safe; }
  /// A timeline in which no foe is beside the hero.
  virtual std::optional<int> refuge() { return {}; }
  virtual Result<> shift(int timeline);
  virtual bool shows_figures() const { return false; }

  Transaction& tx;
  AgentId agent;
  Prowess prowess;  ///< The hero's.
  Ground ground;
  std::deque<Fighter> fighters;   ///< The hero, and then the rest. The fallen stay until stored.
  std::vector<Actor> companions;  ///< Other agents, whom creatures may wait for.
  int64_t now = 0;
  int last_id = 0;
  int quarry = 0;     ///< A foe that the hero means to fight, though it is not hunting.
  double tiring = 0;  ///< The chance that a creature gives up, at each step of a chase.
  int reflex_depth = 0;
  BitGrid field;  ///< What the hero could see, and so all that can see the hero.
  BitGrid lit;

  std::vector<BattleLine> lines;
  std::vector<Flash> flashes;
  std::vector<std::string> steps;
  int turns_taken = 0;
  int blows = 0;       ///< Struck by the hero or at them.
  int harm_taken = 0;  ///< By the hero, whatever absorbed it.
  std::string cause;   ///< Of the hero's last wound.

 private:
  Dice* dice_ = nullptr;
  std::map<Point, DistanceMap> ways_;
};

/// "bites" for `bite`, "lunges at" for `lunge at`.
std::string third_person(std::string_view verb);

}  // namespace labyrinth

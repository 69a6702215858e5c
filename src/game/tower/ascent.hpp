#pragma once

#include "game/combat/battle.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/tower/bearings.hpp"
#include "game/tower/climb.hpp"

namespace labyrinth::climbing {

struct Footfall : Point {
  int timeline = 1;
};
LABYRINTH_FIELDS_AFTER(Footfall, Point, timeline)

/// One climber on their floor, during one command. Its hooks are defined beside the rules that
/// they serve.
class Ascent : public Battle {
 public:
  Ascent(Transaction& transaction, const Climber& who);

  /// Saves, and ends the climb or begins a scene if it has come to that.
  Reply conclude(Reply reply) override;
  void save();

  /// Takes up the climber's floor, or only their timeline, afresh.
  void load_floor();
  void load_timeline();
  void store_timeline();

  const FloorPlan& plan() const { return floor->plan; }
  int timelines() const { return static_cast<int>(plan().timelines.size()); }
  std::string key_of(int timeline) const { return fray_key(climb.id, climber.floor, timeline); }

  const Kit& kit() const { return *kit_; }
  /// The hero's prowess follows when the turn is over.
  Kit& edit_kit();
  void refit() { prowess_stale_ = true; }
  const Landing& landing() const { return *landing_; }
  const Bearings& bearings() const { return *bearings_; }
  Bearings& edit_bearings() { return tx.edit(*bearings_); }
  Tally& edit_tally() { return tx.open<Tally>(climber.id); }
  const Litter& litter(int timeline);
  Litter& edit_litter();
  const Warden& warden();
  Memory& memory() { return *memory_; }

  /// Asks an autonomous verb to stop. The weightiest reason is kept.
  void interrupt(Stopped reason);

  /// False the first time that a command runs this danger, and true when it is repeated.
  bool is_confirmed(std::string_view danger);

  int absorb(int damage) override;
  double exposure() const override;
  Result<> afford(const Power& power) const override;
  void pay_for(const Move& move) override;
  void climb_effect(Fighter& user, Fighter& target, const Effect& effect) override;
  void fell(Fighter& victim, const Fighter* killer) override;
  void heard(int noise) override;
  void blasted(std::span<const Point> cells) override;
  void hero_moved() override;
  void turn_passed() override;
  void settle() override;
  std::vector<Point> ways_out() override;
  BitGrid known_ground() override;
  std::optional<int> refuge() override;
  Result<> shift(int timeline) override;
  bool shows_figures() const override { return true; }

  Climber climber;
  const Climb& climb;
  const TowerCard& tower;
  const ClimbRules& rules;
  const StoredFloor* floor = nullptr;

  std::optional<Stopped> interruption;
  std::vector<Footfall> path;
  std::vector<Action> urged;  ///< What has just come up, offered before all else.
  bool shunted = false;       ///< To be thrown into another timeline when the turn is over.
  CardId scene_due;
  const EndingCard* ending = nullptr;

 private:
  void recollect();

  const Kit* kit_;
  const Landing* landing_ = nullptr;
  const Bearings* bearings_ = nullptr;
  std::array<const Litter*, TowerCard::most_timelines + 1> litters_{};  ///< Once looked up.
  std::optional<Memory> memory_;
  std::string warned_before_;
  bool prowess_stale_ = false;
};

/// Whether the sender is climbing.
bool is_climbing(Transaction& tx);

/// Why the sender cannot act in their climb just now, if so.
std::optional<Error> held_up(Transaction& tx);

/// Answers a verb with `Handler`, in the sender's climb.
template <class Args, Reply (*Handler)(Ascent&, const Args&), bool Acts = true>
Reply in_climb(Transaction& tx, const Args& args) {
  const Climber* climber = active_climber(tx, tx.sender());
  if (!climber) return refuse("not_climbing", "That is for a climb. Try: dream");
  if (const auto error = Acts ? held_up(tx) : std::nullopt) return refuse(*error);
  Ascent ascent(tx, *climber);
  return ascent.conclude(Handler(ascent, args));
}

}  // namespace labyrinth::climbing

#pragma once

#include "game/agents/agent.hpp"
#include "game/combat/battle.hpp"

namespace labyrinth {

/// An agent's body outside the Tower. Without a record it is whole.
struct Vigor {
  static constexpr std::string_view kind = "vigor";

  AgentId id;
  Actor body;
  Time since{};   ///< From when its wounds have been healing.
  PlaceId place;  ///< Where they have spent time, since they last arrived anywhere.

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Vigor, id, body, since, place)

/// By attributes alone, with what time has healed.
double health_share_at_rest(Transaction& tx, const Vigor& vigor);

/// Null unless there are creatures in the place.
const Fray* fray_in(Transaction& tx, const PlaceId& place);

/// A battle in the place where an agent stands.
class Skirmish : public Battle {
 public:
  enum class Extent {
    place,
    body,  ///< Only the hero's own health and moves, on no ground.
  };

  Skirmish(Transaction& transaction, const Agent& who, Extent extent = Extent::place);

  /// A hero who has fallen is killed.
  Reply conclude(Reply reply) override;

  /// Writes back the hero's body, and unless on no ground their position and the creatures.
  void save();

  void pay_for(const Move& move) override;
  void fell(Fighter& victim, const Fighter* killer) override;
  void hero_moved() override;
  void settle() override;
  std::vector<Point> ways_out() override;
  bool shows_figures() const override;

 private:
  void take_the_field();
  void gather_prowess();

  const Agent& self_;
  Extent extent_;
  Time healing_since_{};
  bool prowess_stale_ = false;
  std::vector<Cell> path_;
  BitGrid sighted_;
};

}  // namespace labyrinth

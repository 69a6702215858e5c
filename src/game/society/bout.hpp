#pragma once

#include "game/combat/battle.hpp"
#include "game/society/duel.hpp"

namespace labyrinth::society {

/// A duel as one side, the hero, meets it during one command.
class Bout : public Battle {
 public:
  Bout(Transaction& transaction, const Duel& duel, const AgentId& hero_id);

  Fighter& rival() { return fighters[1]; }
  bool is_heros_turn();

  /// Brings the rival to the hero's side, and settles who goes first. False if there is no room.
  bool take_up_positions();

  /// From now on this strategy takes the hero's turns.
  void leave_to(const StrategyCard& strategy);

  /// Plays every turn that waits on no player, and then stores the duel or ends it.
  Reply conclude(Reply reply) override;

  /// How it stands, and what the hero can do.
  Reply prompt();

  void pay_for(const Move& move) override;
  void settle() override;

 private:
  void muster_side(const DuelSide& side, Prowess& mustered);
  Deed deed_by_strategy(Fighter& fighter, const DuelSide& side, Fighter& foe);
  void play_rivals_turn();
  void play_on();
  void write_back(DuelSide& side, const Fighter& fighter);
  std::string news_for_rival();

  Duel duel_;
  DuelSide& own_;
  DuelSide& other_;
  Prowess rivals_prowess_;
  std::string special_used_;
  int rivals_turns_ = 0;
};

}  // namespace labyrinth::society

#pragma once

#include "game/agents/agent.hpp"

// How each agent goes through the cycles.
namespace labyrinth::turning {

enum class Feat { tristan, summit };
LABYRINTH_ENUM(Feat, tristan, summit)

struct Passenger {
  static constexpr std::string_view kind = "passenger";
  static constexpr Index<Passenger> by_cycle{"passenger.cycle"};  ///< The most behindhand first.

  AgentId id;
  int cycle = 1;  ///< That of their doors and quests.
  int times_found = 0;
  int summits = 0;

  // These last one cycle.
  CardId warned;
  std::vector<Feat> feats;
  bool may_be_reborn = false;
  AgentId hero;  ///< Who walks with them.
  bool legend_due = false;
  std::vector<CardId> hooks_due;  ///< Props whose `on_cycle` has yet to be played.

  static std::string order_of(int cycle) { return fmt::format("{:010}", cycle); }
  void list_in(Listings& listings) const { listings.add(by_cycle, {}, order_of(cycle)); }
};
LABYRINTH_FIELDS(Passenger, id, cycle, times_found, summits, warned, feats, may_be_reborn, hero,
                 legend_due, hooks_due)

const Passenger& passenger_of(Transaction& tx, const AgentId& agent);
Passenger& edit_passenger(Transaction& tx, const AgentId& agent);

/// An agent has been brought into the new cycle.
struct CarriedOver {
  const AgentId& agent;
};

/// Takes from an agent what the turning takes, and tells them.
void carry_over(Transaction& tx, const AgentId& agent);

/// Out of a place that is about to go.
void send_home(Transaction& tx, const AgentId& agent);

void add_passengers(Rulebook& rulebook);

}  // namespace labyrinth::turning

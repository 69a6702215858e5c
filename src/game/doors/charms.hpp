#pragma once

#include "game/doors/standpoint.hpp"

// What an agent brings to a door: tokens, charms and alignment.
namespace labyrinth {

inline constexpr int strongest_alignment = 9;

struct CharmCard : Card {
  static constexpr std::string_view kind = "charm", folder = "charms";

  CardId prop;
  Formula when;
  Formula weight;
  CardId roomset;
  int alignment = 0;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(CharmCard, Card, prop, when, weight, roomset, alignment)

/// What an agent's tokens and charms multiply each room's weight by.
class DoorBias {
 public:
  DoorBias(const Catalogue& cards, Standpoint& standpoint);

  double of(const VenueCard& room);

 private:
  double reckon(const VenueCard& room);

  const Catalogue& cards_;
  Standpoint& standpoint_;
  std::vector<const CharmCard*> working_;

  // Rooms come a roomset at a time, and within one differ only by their number of doors.
  const CardId* roomset_ = nullptr;
  std::array<std::optional<double>, VenueCard::most_doors + 1> by_doors_;
};

/// Above 0 is light, and below is dark.
int alignment_of(Transaction& tx, const AgentId& agent);

/// Tells the agent, and says whether anything changed.
bool shift_alignment(Transaction& tx, const AgentId& agent, int by);

void add_charms(Rulebook& rulebook);

}  // namespace labyrinth

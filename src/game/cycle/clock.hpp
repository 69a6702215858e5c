#pragma once

#include "engine/rulebook.hpp"
#include "game/cycle/cycle_cards.hpp"

// The Maelstrom's clock. It runs only in a world that has omens.
namespace labyrinth::turning {

struct CycleRules {
  Duration cycle_length = std::chrono::days(28);
  Duration triumph_delay = std::chrono::days(1);
  Duration most_delay = std::chrono::days(7);

  Result<> validate() const;
};
LABYRINTH_FIELDS(CycleRules, cycle_length, triumph_delay, most_delay)

/// Every command reads it, so only timers and triumphs write it.
struct Cycle {
  static constexpr std::string_view kind = "cycle";
  static constexpr std::string_view only = "now";

  std::string id;
  int number = 1;
  std::string seed;  ///< Empty in the first cycle, which the world's secret alone decides.
  CardId legend;
  Time began{};
  Duration delay{};
  CardId announced;  ///< The last omen that those online were told of.
};
LABYRINTH_FIELDS(Cycle, id, number, seed, legend, began, delay, announced)

struct ShowMaelstrom {
  static constexpr std::string_view verb = "maelstrom";
};
LABYRINTH_NO_FIELDS(ShowMaelstrom)

bool has_maelstrom(const Catalogue& cards);
const Cycle& present_cycle(Transaction& tx);

/// Rolls that are the same for `subject` all through this cycle, and other in the next.
Dice cycle_dice(Transaction& tx, std::string_view subject);

/// From 0 to 1.
double maelstrom_level(Transaction& tx);
Duration time_to_turning(Transaction& tx);

/// Null where there is none.
const OmenCard* present_omen(Transaction& tx);
const LegendCard* true_legend(Transaction& tx);

/// The omen's words, and how long is left.
std::string warning_of(Transaction& tx, const OmenCard& omen);

/// Starts the first cycle, unless one is running.
void start_clock(Transaction& tx);
void begin_cycle(Transaction& tx, int number, std::string seed);

/// Gives the time that was bought, which is none once the cycle has had its most.
Duration delay_turning(Transaction& tx);

/// The clock has run out. Whoever turns the world begins the next cycle.
struct CycleEnding {};

/// The clock has struck, and will not again for at most `interval`.
struct ClockStruck {
  const OmenCard& omen;
  Duration interval;
};

void add_clock(Rulebook& rulebook);

}  // namespace labyrinth::turning

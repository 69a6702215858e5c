#pragma once

#include "engine/rulebook.hpp"

// What each agent has done in a cycle, from which the next is made.
namespace labyrinth::turning {

enum class Calling { adventurer, explorer, builder, fighter };
LABYRINTH_ENUM(Calling, adventurer, explorer, builder, fighter)

inline constexpr std::array callings{Calling::adventurer, Calling::explorer, Calling::builder,
                                     Calling::fighter};

struct Mark {
  static constexpr std::string_view kind = "mark";
  static constexpr Index<Mark> by_rank{"mark.rank"};  ///< The weightiest first, then the earliest.

  std::string id;
  AgentId agent;
  int cycle = 1;
  Calling calling = Calling::adventurer;
  Time first{};
  int weight = 0;
  std::string subject;  ///< What it is best remembered by: an ending, an entry, a creature.
  int worth = 0;        ///< Of the subject.

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Mark, id, agent, cycle, calling, first, weight, subject, worth)

struct Exploit {
  Calling calling;
  int weight = 0;
  std::string subject;
  int worth = 0;  ///< It becomes the mark's subject unless a worthier is.
};

void leave_mark(Transaction& tx, const AgentId& agent, const Exploit& exploit);

std::vector<const Mark*> best_marks(Transaction& tx, int cycle, Calling calling, size_t limit);
const Mark* mark_of(Transaction& tx, const AgentId& agent, Calling calling);

void add_marks(Rulebook& rulebook);

}  // namespace labyrinth::turning

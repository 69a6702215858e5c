#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::eliza {

struct AskEliza {
  static constexpr std::string_view verb = "eliza";
  std::optional<std::string> wish;
};
LABYRINTH_FIELDS(AskEliza, wish)

struct Hear {
  static constexpr std::string_view verb = "hear";
  std::string story;
};
LABYRINTH_FIELDS(Hear, story)

/// An account's dealings with her.
struct Patron {
  static constexpr std::string_view kind = "patron";

  AgentId id;
  std::vector<Time> asked;  ///< Within the last day.
  CardId unheard;           ///< A story written for them.
  CardId heard;             ///< The last that they played, with where that was.
  CardId heard_in;
};
LABYRINTH_FIELDS(Patron, id, asked, unheard, heard, heard_in)

void add_requests(Rulebook& rulebook);
void add_gaps(Rulebook& rulebook);
void add_reception(Rulebook& rulebook);

}  // namespace labyrinth::eliza

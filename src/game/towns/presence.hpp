#pragma once

#include "game/agents/agent.hpp"
#include "game/towns/person_card.hpp"

// Who is in a venue, and how they are shown.
namespace labyrinth {

struct Talk {
  static constexpr std::string_view verb = "talk";
  std::optional<std::string> person;
};
LABYRINTH_FIELDS(Talk, person)

struct PersonPresent {
  const PersonCard* card;
  const PersonRole* role;
};

/// A later system adds people whom it has placed itself.
struct Peopling {
  const Agent& agent;
  std::vector<PersonPresent> people;
};

/// A living agent talks to someone. A system that placed them sets `answer`.
struct Conversing {
  Agent& agent;
  const PersonCard& person;
  std::optional<Reply> answer;
};

/// Those whom this agent finds in their venue, up to 8. Another agent may find others.
std::vector<PersonPresent> people_around(Transaction& tx, const Agent& agent);

/// Where each of them stands.
std::vector<Point> cells_of_people(Transaction& tx, const Agent& agent,
                                   const std::vector<PersonPresent>& people);

/// By id, name or part of a name, or by role.
Result<PersonPresent> pick_person(const std::vector<PersonPresent>& people, std::string_view text);

void add_presence(Rulebook& rulebook);

}  // namespace labyrinth

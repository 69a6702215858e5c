#pragma once

#include "engine/rulebook.hpp"

// The verbs that this system's replies offer one another.
namespace labyrinth::care {

struct Mute {
  static constexpr std::string_view verb = "mute";
  std::optional<std::string> agent;
};
LABYRINTH_FIELDS(Mute, agent)

struct Review {
  static constexpr std::string_view verb = "review";
  std::optional<std::string> item;
};
LABYRINTH_FIELDS(Review, item)

struct Hide {
  static constexpr std::string_view verb = "hide";
  std::string name;
};
LABYRINTH_FIELDS(Hide, name)

struct Unmask {
  static constexpr std::string_view verb = "unmask";
  std::string alias;
};
LABYRINTH_FIELDS(Unmask, alias)

struct Silence {
  static constexpr std::string_view verb = "silence";
  std::string agent;
  std::optional<std::string> time;
};
LABYRINTH_FIELDS(Silence, agent, time)

struct ShowAuditLog {
  static constexpr std::string_view verb = "audit";
  std::optional<int> before;
};
LABYRINTH_FIELDS(ShowAuditLog, before)

struct ShowDecks {
  static constexpr std::string_view verb = "decks";
};
LABYRINTH_NO_FIELDS(ShowDecks)

void add_audit_log(Rulebook& rulebook);
void add_comforts(Rulebook& rulebook);
void add_review(Rulebook& rulebook);
void add_oversight(Rulebook& rulebook);
void add_deck_switches(Rulebook& rulebook);
void add_forget(Rulebook& rulebook);

}  // namespace labyrinth::care

#pragma once

#include "engine/rulebook.hpp"

// The verbs that the workshop's replies offer one another.
namespace labyrinth::workshop {

struct Pen {
  static constexpr std::string_view verb = "pen";
  std::optional<std::string> kind;
  std::optional<Value> card;
};
LABYRINTH_FIELDS(Pen, kind, card)

struct ShowCards {
  static constexpr std::string_view verb = "cards";
};
LABYRINTH_NO_FIELDS(ShowCards)

struct Derive {
  static constexpr std::string_view verb = "derive";
  std::optional<std::string> thing;
};
LABYRINTH_FIELDS(Derive, thing)

struct Visit {
  static constexpr std::string_view verb = "visit";
  std::optional<std::string> author;
};
LABYRINTH_FIELDS(Visit, author)

struct Rehearse {
  static constexpr std::string_view verb = "rehearse";
  std::optional<std::string> scene;
};
LABYRINTH_FIELDS(Rehearse, scene)

struct Export {
  static constexpr std::string_view verb = "export";
};
LABYRINTH_NO_FIELDS(Export)

struct Share {
  static constexpr std::string_view verb = "share";
  std::optional<std::string> title;
  std::optional<std::string> script;
};
LABYRINTH_FIELDS(Share, title, script)

struct PlayStory {
  static constexpr std::string_view verb = "story";
  std::string story;
};
LABYRINTH_FIELDS(PlayStory, story)

void add_pen(Rulebook& rulebook);
void add_drafts(Rulebook& rulebook);
void add_portfolio(Rulebook& rulebook);
void add_export(Rulebook& rulebook);
void add_visits(Rulebook& rulebook);
void add_stories(Rulebook& rulebook);

}  // namespace labyrinth::workshop
